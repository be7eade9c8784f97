import type { CityId } from "@feverline/rules/engine/vocabulary";
import { cargoOf, sitesOf } from "@feverline/rules/long-year/pieces";
import type { YearLook } from "@feverline/rules/long-year/state";
import { strainOf } from "@feverline/rules/outbreak/strains";
import { cityOf } from "@feverline/rules/play/pawns";
import { bestOf } from "../counting/tables.ts";
import type { Advice, Errand, Pull } from "../outbreak/advice.ts";
import { errandsAt } from "./errands.ts";
import { rulerFor } from "./survey.ts";
import { goalForDeed, stepsLeft, worthOfDeed } from "./urgency.ts";

/** The shares of a delivery's worth for picking the load up, and for being where it is to go. */
const LOADING = 0.8;
const CARRYING = 1.2;
/** A depot that holds a cure back is worth serving without any objective. */
const DEPOT = 4;
/** How far a box of doses gets before it spoils. */
const DOSE_RANGE = 6;
const INFECTED_CROWD = 2.5;
const AWAITING_CROWD = 0.4;

export function monsoonAdvice(look: YearLook): Advice {
  const { now } = look;
  const goal = goalForDeed(look, "evacuated");
  if (!goal) return {};
  const worth = worthOfDeed(look, "evacuated");
  const steps = rulerFor(look);
  const shelters = [...now.labs, ...sitesOf(now, "clinic")];
  const aboard = now.cargo.filter(({ kind }) => kind === "evacuees");
  const pulls = aboard.flatMap(({ seat }): Pull[] => {
    const city = bestOf(shelters, (shelter) => -steps(now.seats[seat]?.city ?? shelter, shelter));
    return city ? [{ city, seat, worth: CARRYING * worth, reason: "Bringing the evacuees to shelter." }] : [];
  });
  const waiting = aboard.length < stepsLeft(look, goal) ? sitesOf(now, "stranded") : [];
  const errands = waiting.flatMap((city) =>
    errandsAt(look, city, "take-aboard", LOADING * worth, "Taking people aboard"),
  );
  return { pulls, errands };
}

function readyDepots({ now, board }: YearLook): CityId[] {
  return sitesOf(now, "depot").filter((city) => now.cures[strainOf(board, city)] !== "none");
}

/** The search cannot see past a loading, so it would not find the turn that loads, drives and delivers. */
export function canDeliverThisTurn(look: YearLook): boolean {
  const here = cityOf(look, look.seat);
  return readyDepots(look).some((depot) => rulerFor(look)(here, depot) + 2 <= look.now.actionsLeft);
}

export function coldChainAdvice(look: YearLook): Advice {
  const { now, board } = look;
  const ready = readyDepots(look);
  const worth = DEPOT + worthOfDeed(look, "deliver-doses");
  const steps = rulerFor(look);
  const carriers = now.seats.filter((_, seat) => cargoOf(now, seat, "doses"));
  const unserved = ready.filter((depot) => !carriers.some(({ city }) => steps(city, depot) <= DOSE_RANGE));
  const loading = unserved.flatMap((depot): Errand[] => {
    const lab = bestOf(now.labs, (city) => -steps(city, depot));
    const labs = now.labs.filter((city) => city === lab || steps(city, depot) <= DOSE_RANGE);
    return labs
      .flatMap((city) => errandsAt(look, city, "load-doses", LOADING * worth, "Loading doses"))
      .map((errand) => ({ ...errand, group: "load-doses" }));
  });
  const delivering = ready.flatMap((city) =>
    errandsAt(look, city, "deliver-doses", CARRYING * 2 * worth, "Delivering doses"),
  );
  const far = unserved.filter((depot) => now.labs.every((lab) => steps(lab, depot) > 3));
  const sites = board.ids.filter((city) => far.some((depot) => steps(city, depot) <= 2));
  return {
    errands: [...loading, ...delivering],
    labs: sites.map((city) => ({ city, worth: LOADING * worth })),
  };
}

function walkOn({ now }: YearLook, start: CityId, turns: number): CityId {
  let city = start;
  for (let turn = 0; turn < turns; turn++) {
    city = now.lines.find(({ kind, from }) => kind === "procession" && from === city)?.to ?? city;
  }
  return city;
}

/** The crowd is met where it will be, on each seat's next turn. */
export function crowdAdvice(look: YearLook): Advice {
  const { now } = look;
  const [crowd] = sitesOf(now, "crowd");
  if (crowd === undefined) return {};
  const step = worthOfDeed(look, "screen-crowd");
  const worth = step + (now.cases[crowd] ? INFECTED_CROWD : 0);
  const count = now.seats.length;
  const pulls = now.seats.map((_, seat): Pull => {
    const turns = ((seat - now.active + count - 1) % count) + 1;
    return {
      city: walkOn(look, crowd, turns),
      seat,
      worth: AWAITING_CROWD * step,
      reason: "Going to meet the crowd.",
    };
  });
  const errands = errandsAt(look, crowd, "screen-crowd", 2 * worth, "Screening the crowd");
  return { errands: errands.filter(({ seat }) => seat === now.active), pulls: step > 0 ? pulls : [] };
}
