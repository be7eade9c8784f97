import { refuse } from "../../engine/refusal.ts";
import type { CardId, CityId, SeatId } from "../../engine/vocabulary.ts";
import { choice } from "../../play/event-cards.ts";
import type { GhostLook, GhostModule, GhostPlay } from "../state.ts";

interface PlainEvent {
  works(look: GhostLook): boolean;
  /** Why it would have no effect (P38). */
  otherwise: string;
  run(play: GhostPlay, seat: SeatId): void;
}

/** An event that takes no choice. */
export function plainEvent(id: CardId, { works, otherwise, run }: PlainEvent): GhostModule {
  return {
    id,
    eventCards: {
      [id]: {
        offer(look, out, event) {
          if (works(look)) out.push({ do: "play", event });
        },
        check: (look) => (works(look) ? undefined : refuse("no-effect", otherwise)),
        run,
      },
    },
  };
}

interface AimedEvent {
  /** Whether the choice is a place on the map or a card. */
  argument: "city" | "card";
  options(look: GhostLook): readonly CityId[];
  otherwise: string;
  run(play: GhostPlay, seat: SeatId, city: CityId): void;
}

/** An event that takes one city, or one city's card. */
export function aimedEvent(id: CardId, { argument, options, otherwise, run }: AimedEvent): GhostModule {
  return {
    id,
    eventCards: {
      [id]: {
        needs: [argument],
        offer(look, out, event) {
          for (const city of options(look)) out.push({ do: "play", event, [argument]: city });
        },
        check: (look, command) =>
          options(look).includes(choice(command[argument])) ? undefined : refuse("no-effect", otherwise),
        run: (play, seat, command) => run(play, seat, choice(command[argument])),
      },
    },
  };
}
