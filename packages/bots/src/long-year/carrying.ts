import type { CommandName } from "@feverline/rules/engine/vocabulary";
import { nextStop } from "@feverline/rules/long-year/amendments/lantern-walk";
import type { Consignment } from "@feverline/rules/long-year/consignment";
import { homeOf } from "@feverline/rules/long-year/goals";
import { HOME_CITIES } from "@feverline/rules/long-year/home-cities";
import { sitesOf } from "@feverline/rules/long-year/pieces";
import type { YearLook } from "@feverline/rules/long-year/state";
import { nameOf } from "@feverline/rules/map/board";
import { strainOfCard } from "@feverline/rules/outbreak/cure";
import { strainOf } from "@feverline/rules/outbreak/strains";
import type { Advice, Errand, Pull } from "../outbreak/advice.ts";
import { errandsAt } from "./errands.ts";
import { worthOfDeed } from "./urgency.ts";

/** What bringing it home is worth beyond the objective, for the rule that it lifts. */
const RELIEF = 8;
const ESCORT = 1.5;
const MEETING = 22;
const CASE_IN_THE_WAY = 4;
const GOING_HOME = 14;
const GATHERING = 25;
const FIRE_CARD_SHARE = 0.3;

function consignmentAdvice(thing: Consignment, name: CommandName, doing: string): (look: YearLook) => Advice {
  return (look) => {
    const worth = RELIEF + worthOfDeed(look, name);
    const isCarried = look.now.cargo.some(({ kind }) => kind === thing);
    const homes = isCarried
      ? look.board.ids.flatMap((city) => errandsAt(look, city, name, worth, doing))
      : [];
    return {
      pulls: sitesOf(look.now, thing).map((city) => ({ city, worth, reason: `Fetching the ${thing}.` })),
      errands: homes.map((errand) => ({ ...errand, group: name })),
    };
  };
}

export const centrifugeAdvice = consignmentAdvice(
  "centrifuge",
  "set-down-centrifuge",
  "Setting the centrifuge down",
);
export const keyAdvice = consignmentAdvice("key", "hang-up-key", "Hanging up the key");

/** The crowd is escorted where that is handy, and somebody is at the end of its road in time. */
export function lanternAdvice(look: YearLook): Advice {
  const { now } = look;
  const [crowd] = sitesOf(now, "crowd");
  if (crowd === undefined) return {};
  let city = crowd;
  let turns = 0;
  for (let next = nextStop(look, "procession", city); next; next = nextStop(look, "procession", city)) {
    city = next;
    turns += 1;
  }
  const escort: Pull[] =
    turns > 0 && now.cases[crowd] ? [{ city: crowd, worth: ESCORT, reason: "Walking with the crowd." }] : [];
  if (sitesOf(now, "far-crowd").length === 0) return { pulls: escort };
  const reason = "Going to meet the crowd.";
  const worth = turns < now.seats.length ? MEETING : MEETING / 2;
  // Only the active seat can meet it, so once it waits each in turn is drawn there.
  const meeting: Pull = turns === 0 ? { city, seat: now.active, worth, reason } : { city, worth, reason };
  return { pulls: [...escort, meeting], cases: turns <= 1 ? [{ city, worth: CASE_IN_THE_WAY }] : [] };
}

export function watchFireAdvice(look: YearLook): Advice {
  const { now, board } = look;
  const worth = worthOfDeed(look, "light-fire");
  const errands = sitesOf(now, "beacon").flatMap((city) =>
    now.seats.flatMap(({ hand }, seat): Errand[] => {
      const card = hand.find((one) => strainOfCard(board, one) === strainOf(board, city));
      if (card === undefined) return [];
      const reason = `Lighting the beacon in ${nameOf(board, city)}.`;
      return [
        {
          command: { do: "light-fire", card },
          worth,
          reason,
          city,
          seat,
          cards: [card],
          group: `fire ${city}`,
        },
      ];
    }),
  );
  const kindling = errands.flatMap(({ cards = [] }) => cards);
  return {
    errands,
    cards: kindling.map((card) => ({ card, worth: (FIRE_CARD_SHARE * worth) / now.seats.length })),
  };
}

export function lastRoundAdvice(look: YearLook): Advice {
  const { now } = look;
  if (!now.objectives.some(({ goal, status }) => goal.kind === "reunion" && status === "open")) return {};
  const hearths = sitesOf(now, "hearth");
  const pulls = now.seats.map(({ character }, seat): Pull => {
    const home = HOME_CITIES[character ?? ""];
    if (home !== undefined && hearths.includes(home))
      return { city: home, seat, worth: GOING_HOME, reason: "Going home." };
    return {
      city: homeOf(look),
      seat,
      worth: hearths.length === 0 ? GATHERING : 0.1,
      reason: "Coming back for the meeting.",
    };
  });
  return { pulls };
}
