import type { EventCardRule } from "../../engine/module.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CardId, SeatId } from "../../engine/vocabulary.ts";
import { choice } from "../../play/event-cards.ts";
import type { YearLook, YearPlay, YearState, YearView } from "../state.ts";

export type YearEvent = EventCardRule<YearState, YearView>;

export interface Effect {
  /** R31: an event that could have no effect is refused, with this sentence. */
  useless: string;
  helps(look: YearLook, target: CardId): boolean;
  run(play: YearPlay, seat: SeatId, target: CardId): void;
}

function checkEffect(effect: Effect, look: YearLook, target: CardId): Refusal | undefined {
  return effect.helps(look, target) ? undefined : refuse("no-effect", effect.useless);
}

/** An event with no choices. Its target is the card played, which for a standing event is a city's. */
export function plainEvent(effect: Effect): YearEvent {
  return {
    offer(look, out, event) {
      if (effect.helps(look, event)) out.push({ do: "play", event });
    },
    check: (look, { event }) => checkEffect(effect, look, event),
    run: (play, seat, { event }) => effect.run(play, seat, event),
  };
}

/** An event whose one choice is a city. */
export function cityEvent(effect: Effect): YearEvent {
  return {
    needs: ["city"],
    offer(look, out, event) {
      for (const city of look.board.ids) if (effect.helps(look, city)) out.push({ do: "play", event, city });
    },
    check: (look, { city }) => checkEffect(effect, look, choice(city)),
    run: (play, seat, { city }) => effect.run(play, seat, choice(city)),
  };
}
