import { refuse } from "../engine/refusal.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { nameOf } from "../map/board.ts";
import { cityCardsOf, discardCards, handOf, makePublic, needCard } from "../play/hand.ts";
import { type PassageArguments, passage } from "../play/passage.ts";
import { hasQuirk } from "./adjust.ts";
import { affiliationOf, type GhostModule, type GhostPlay, type GhostScene, type GhostView } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    "scheduled-flight": PassageArguments;
    "stow-away": PassageArguments;
  }
}

/** P18: what becomes of the city's card when the seat flies there. */
export function ticketTo(scene: GhostScene, seat: SeatId, to: CityId): "kept" | "spent" | "refused" {
  switch (affiliationOf(scene, to)) {
    case "allied":
      return hasQuirk(scene, seat, "spends-allied-tickets") ? "spent" : "kept";
    case "neutral":
      return hasQuirk(scene, seat, "keeps-neutral-tickets") ? "kept" : "spent";
    case "soviet":
      return hasQuirk(scene, seat, "flies-to-soviet-cities") ? "spent" : "refused";
  }
}

function presentTicket(play: GhostPlay, seat: SeatId, to: CityId): void {
  if (ticketTo(play, seat, to) === "spent") {
    discardCards(play, seat, [to]);
    return;
  }
  makePublic(play, to);
  play.events.push({ type: "cards-shown", seat, cards: [to] });
}

const flight = passage<GhostView>({
  name: "scheduled-flight",
  destinations: (look) => cityCardsOf(look).filter((to) => ticketTo(look, look.seat, to) !== "refused"),
  whyNot: (look, _from, to) =>
    ticketTo(look, look.seat, to) === "refused"
      ? refuse("no-visa", `No scheduled flight goes to ${nameOf(look.board, to)}, a Soviet city.`)
      : needCard(look, to),
});

/** P18 and P19. */
export const travel: GhostModule = {
  id: "travel",
  commands: {
    "scheduled-flight": {
      ...flight,
      run(play, seat, command) {
        presentTicket(play, seat, command.to);
        flight.run(play, seat, command);
      },
    },
    "stow-away": passage({
      name: "stow-away",
      destinations: (look, from) => (handOf(look).includes(from) ? look.board.ids : []),
      whyNot: (look, from) => needCard(look, from),
      fare: (from) => from,
    }),
  },
};
