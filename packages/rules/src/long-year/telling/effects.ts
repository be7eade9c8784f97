import type { Vocabulary } from "../../campaign/game.ts";
import { seatAt } from "../../engine/state.ts";
import type { CardId, ModuleId, NoFields } from "../../engine/vocabulary.ts";
import { addCases } from "../../outbreak/cases.ts";
import { labSources, placeLab } from "../../outbreak/labs.ts";
import { LAB_SUPPLY } from "../../outbreak/state.ts";
import { strainOf } from "../../outbreak/strains.ts";
import { makePublic } from "../../play/hand.ts";
import { STANDING_EVENTS } from "../events/standing.ts";
import { changePanic } from "../panic.ts";
import { placePiece } from "../pieces.ts";
import { relieve } from "../relief.ts";
import { sheetOf } from "../sheets.ts";
import type { Piece, YearPlay, YearState } from "../state.ts";
import { laterUpgradeModules } from "../traits/upgrades.ts";
import { canStartWithLab } from "../upgrading.ts";
import { cityFor, mostScarred, placeFault } from "./places.ts";

declare module "../../campaign/story.ts" {
  interface Effects {
    panic: { place: string; by: number };
    "starting-lab": { place: string };
    "standing-event": { place: string; event: CardId };
    "add-upgrade": { upgrade: ModuleId };
    /** Takes the latest scar from the character who has the most. */
    heal: NoFields;
    /** This and the rest change the game in hand, and do nothing once it is over. */
    infect: { place: string; count: number };
    relieve: { place: string; count: number };
    "place-piece": { place: string; piece: Piece };
    "place-lab": { place: string };
    "skip-infection": NoFields;
    /** The first player gets a standing event as a card of its own. */
    gift: { event: CardId };
  }
}

/** The standing events that need no city on their card. */
const GIFTS: readonly CardId[] = ["spare-hour", "home-remedy", "tip-off", "milk-round"];

function unknown(noun: string, id: string, known: readonly string[]): string | undefined {
  return known.includes(id) ? undefined : `there is no ${noun} "${id}"`;
}

function inPlay<E>(apply: (play: YearPlay, effect: E) => void): (play: YearPlay, effect: E) => void {
  return (play, effect) => {
    if (!play.now.result) apply(play, effect);
  };
}

export const yearEffects: Vocabulary<YearState>["effects"] = {
  panic: {
    apply: (play, { place, by }) => changePanic(play, cityFor(play, place), by, "story"),
    fault: placeFault,
  },
  "starting-lab": {
    apply(play, { place }) {
      const city = cityFor(play, place);
      if (canStartWithLab(play.now, city)) play.now.startingLabs.push(city);
    },
    fault: placeFault,
  },
  "standing-event": {
    apply(play, { place, event }) {
      play.now.standingEvents[cityFor(play, place)] ??= event;
    },
    fault: (effect) => placeFault(effect) ?? unknown("standing event", effect.event, STANDING_EVENTS),
  },
  "add-upgrade": {
    apply({ now }, { upgrade }) {
      now.laterUpgrades.push(upgrade);
    },
    fault: ({ upgrade }) =>
      unknown(
        "upgrade",
        upgrade,
        laterUpgradeModules.map(({ id }) => id),
      ),
  },
  heal: {
    apply({ now }) {
      const member = mostScarred(now);
      if (member) sheetOf(now, member.id).scars.pop();
    },
  },
  infect: {
    apply: inPlay((play, { place, count }) => {
      const city = cityFor(play, place);
      play.now.brokenOut = [];
      addCases(play, city, strainOf(play.board, city), count);
    }),
    fault: placeFault,
  },
  relieve: {
    apply: inPlay((play, { place, count }) => relieve(play, cityFor(play, place), count, null, "story")),
    fault: placeFault,
  },
  "place-piece": {
    apply: inPlay((play, { place, piece }) => placePiece(play, piece, cityFor(play, place))),
    fault: placeFault,
  },
  "place-lab": {
    apply: inPlay((play, { place }) => {
      const city = cityFor(play, place);
      const room = play.now.labs.length < LAB_SUPPLY && labSources(play, city).length > 0;
      if (room) placeLab(play, play.now.active, city, undefined);
    }),
    fault: placeFault,
  },
  "skip-infection": {
    apply: inPlay(({ now }) => {
      now.skipInfection = true;
    }),
  },
  gift: {
    apply: inPlay((play, { event }) => {
      if (play.now.fundedEvents.includes(event)) return;
      play.now.fundedEvents.push(event);
      seatAt(play.now, play.now.active).hand.push(event);
      makePublic(play, event);
    }),
    fault: ({ event }) => unknown("gift", event, GIFTS),
  },
};
