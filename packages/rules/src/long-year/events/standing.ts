import { refuse } from "../../engine/refusal.ts";
import { schedule } from "../../engine/steps.ts";
import type { CardId } from "../../engine/vocabulary.ts";
import { checkLabSite, labSources, placeLab } from "../../outbreak/labs.ts";
import { choice } from "../../play/event-cards.ts";
import { checkJourney, journeyOf, movePawn, pawnConsent, reachable } from "../../play/pawns.ts";
import type { YearModule } from "../state.ts";
import { cityEvent, plainEvent, type YearEvent } from "./card.ts";
import { cordonOff, fewerCases, lessPanic, moreActions } from "./effects.ts";

const TIP_OFF_CARDS = 3;
/** More than any city holds. */
const EVERY_CASE = 12;

const homecoming: YearEvent = {
  needs: ["pawn"],
  offer(look, out, event) {
    for (const pawn of look.now.seats.keys()) {
      if (reachable(look, "homecoming", pawn, [event]).length > 0) out.push({ do: "play", event, pawn });
    }
  },
  check: (look, { event, pawn }) => checkJourney(look, journeyOf(look, "homecoming", choice(pawn), event)),
  consent: pawnConsent,
  run: (play, seat, { event, pawn }) => movePawn(play, "homecoming", seat, choice(pawn), event),
};

const milkRound: YearEvent = {
  needs: ["to"],
  offer(look, out, event) {
    for (const to of reachable(look, "milk-round", look.seat, look.now.labs))
      out.push({ do: "play", event, to });
  },
  check: (look, { to }) =>
    look.now.labs.includes(choice(to))
      ? checkJourney(look, journeyOf(look, "milk-round", look.seat, choice(to)))
      : refuse("no-lab", "Choose a city with a lab."),
  run: (play, seat, { to }) => movePawn(play, "milk-round", seat, seat, choice(to)),
};

const schoolLab: YearEvent = {
  may: ["from"],
  offer(look, out, event) {
    for (const source of labSources(look, event)) out.push({ do: "play", event, ...source });
  },
  check: (look, { event, from }) => checkLabSite(look, event, from),
  run: (play, seat, { event, from }) => placeLab(play, seat, event, from),
};

const cards: Record<CardId, YearEvent> = {
  "spare-hour": plainEvent(moreActions(1)),
  "home-remedy": cityEvent(fewerCases(1, "home-remedy")),
  "spring-clean": plainEvent(fewerCases(EVERY_CASE, "spring-clean")),
  "street-party": plainEvent(lessPanic("street-party")),
  "town-watch": plainEvent(cordonOff),
  "tip-off": plainEvent({
    useless: "The infection deck is empty.",
    helps: ({ now }) => now.infectionDeckSize > 0,
    run: (play, seat) => schedule(play, { step: "arrange", seat, count: TIP_OFF_CARDS }),
  }),
  homecoming,
  "milk-round": milkRound,
  "school-lab": schoolLab,
};

export const STANDING_EVENTS: readonly CardId[] = Object.keys(cards);

/** L14. Where one of these speaks of "this city", it is the city of the card that bears it. */
export const standingEvents: YearModule = {
  id: "standing-events",
  eventCards: cards,
  hooks: { eventOnCard: ({ now }, card) => now.standingEvents[card] },
};
