import { remove } from "../../engine/lists.ts";
import { refuse } from "../../engine/refusal.ts";
import { seatAt } from "../../engine/state.ts";
import { schedule } from "../../engine/steps.ts";
import type { CardId, CityId, SeatId } from "../../engine/vocabulary.ts";
import { isCity } from "../../map/board.ts";
import { CASES_PER_CITY } from "../../outbreak/state.ts";
import { choice } from "../../play/event-cards.ts";
import { cityCardsOf, makePublic } from "../../play/hand.ts";
import { passCard } from "../../play/share.ts";
import { hasPiece } from "../pieces.ts";
import { relieve } from "../relief.ts";
import { countDeed, deedCount, type YearModule, type YearPosition } from "../state.ts";
import { cityEvent, plainEvent, type YearEvent } from "./card.ts";
import { cordonOff, fewerCases, lessPanic, moreActions } from "./effects.ts";

declare module "../../engine/vocabulary.ts" {
  interface Events {
    "card-recovered": { seat: SeatId; card: CardId };
  }
}

/** The tally that counts down the infect steps that a lull still softens. */
const LULL = "lull";
const LULL_STEPS = 3;

function brinkCities(now: YearPosition): CityId[] {
  return Object.keys(now.cases)
    .filter((city) => Object.values(now.cases[city] ?? {}).includes(CASES_PER_CITY))
    .sort();
}

const lostProperty: YearEvent = {
  needs: ["card"],
  offer({ now, board }, out, event) {
    for (const card of now.playerDiscard) if (isCity(board, card)) out.push({ do: "play", event, card });
  },
  check: ({ now, board }, { card }) =>
    isCity(board, choice(card)) && now.playerDiscard.includes(choice(card))
      ? undefined
      : refuse("not-in-discard", "Choose a city card from the player discard."),
  run(play, seat, command) {
    const card = choice(command.card);
    remove(play.now.playerDiscard, card);
    seatAt(play.now, seat).hand.push(card);
    makePublic(play, card);
    play.events.push({ type: "card-recovered", seat, card });
    schedule(play, { step: "hand-limit", seat });
  },
};

const mailSack: YearEvent = {
  needs: ["card", "with"],
  offer(look, out, event) {
    for (const other of look.now.seats.keys()) {
      if (other === look.seat) continue;
      for (const card of cityCardsOf(look)) out.push({ do: "play", event, card, with: other });
    }
  },
  check(look, command) {
    if (command.with === look.seat) return refuse("bad-argument", "Choose another character.");
    const held = cityCardsOf(look).includes(choice(command.card));
    return held ? undefined : refuse("card-not-held", "Choose a city card from your hand.");
  },
  consent: (_look, command) => ({ seat: choice(command.with) }),
  run: (play, seat, command) => passCard(play, seat, choice(command.with), choice(command.card), false),
};

const cards: Record<CardId, YearEvent> = {
  "double-shift": plainEvent(moreActions(2)),
  "house-calls": cityEvent(fewerCases(2, "house-calls")),
  "open-letter": cityEvent(lessPanic("open-letter")),
  cordon: cityEvent(cordonOff),
  "lost-property": lostProperty,
  "mail-sack": mailSack,
  "soap-drive": plainEvent({
    useless: "No city has three cases of a strain.",
    helps: ({ now }) => brinkCities(now).length > 0,
    run(play, seat) {
      for (const city of brinkCities(play.now)) relieve(play, city, 1, seat, "soap-drive");
    },
  }),
  lull: plainEvent({
    useless: "There is already a lull.",
    helps: ({ now }) => deedCount(now, LULL) === 0,
    run: ({ now }) => countDeed(now, LULL, LULL_STEPS),
  }),
};

export const NEW_FUNDED_EVENTS: readonly CardId[] = Object.keys(cards);

/** The funded events that Rapid Response does not have. */
export const fundedEvents: YearModule = {
  id: "funded-events",
  eventCards: cards,
  hooks: {
    shield: ({ now }, city) => (hasPiece(now, "cordon", city) ? { by: "cordon", seat: null } : undefined),
    infectionCards: (count, { now }) => (deedCount(now, LULL) > 0 ? count - 1 : count),
    infectionBegan({ now }) {
      if (deedCount(now, LULL) > 0) countDeed(now, LULL, -1);
    },
  },
  events: { "card-recovered": "public" },
};
