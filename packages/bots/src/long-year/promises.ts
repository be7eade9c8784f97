import type { Option } from "@feverline/rules/campaign/decisions";
import type { CityId, CommandOf, SeatId } from "@feverline/rules/engine/vocabulary";
import { owesApology, wokeIn } from "@feverline/rules/long-year/amendments/promises";
import { around } from "@feverline/rules/long-year/nearness";
import type { Call } from "@feverline/rules/long-year/promising/call";
import { NO_MORE } from "@feverline/rules/long-year/promising/giving";
import type { YearLook } from "@feverline/rules/long-year/state";
import { nameOf } from "@feverline/rules/map/board";
import { strainOfCard } from "@feverline/rules/outbreak/cure";
import { caseCount } from "@feverline/rules/outbreak/state";
import { strainOf } from "@feverline/rules/outbreak/strains";
import { cityOf } from "@feverline/rules/play/pawns";
import { bestOf } from "../counting/tables.ts";
import { type Advice, combine, type Pull } from "../outbreak/advice.ts";
import { clinicErrands } from "./errands.ts";
import { rulerFor } from "./survey.ts";
import { openGoals, stepsLeft } from "./urgency.ts";

/** What keeping a promise is worth for the trust alone, and with an objective that waits on it. */
const TRUST = 7;
const NEEDED = 13;
/** With one epidemic to go. */
const LAST_CHANCE_FACTOR = 1.5;
const APOLOGY = 30;
const OLD_APOLOGY = 4;
const CURE_FIRST_FACTOR = 1.5;
const REQUEST_STEPS_FORGIVEN = 2;

function seatsByNearness(look: YearLook, city: CityId): SeatId[] {
  const steps = rulerFor(look);
  return [...look.now.seats.keys()].sort(
    (a, b) => steps(cityOf(look, a), city) - steps(cityOf(look, b), city),
  );
}

function adviceOn(look: YearLook, { city, ask, seat }: Call, worth: number): Advice {
  const reason = `Keeping the promise to ${nameOf(look.board, city)}.`;
  const district = around(look, city);
  switch (ask) {
    case "visit":
      return { pulls: [{ city, seat: seat ?? undefined, worth: 1.5 * worth, reason }] };
    case "company":
      return {
        pulls: seatsByNearness(look, city)
          .slice(0, 2)
          .map((one) => ({ city, seat: one, worth, reason })),
      };
    case "clinic":
      return {
        errands: clinicErrands(look, district, () => worth).map((one) => ({
          ...one,
          reason,
          group: `promise ${city}`,
        })),
        cards: district.map((card) => ({ card, worth: worth / 8 })),
      };
    case "clear": {
      const infected = district.filter((near) => look.now.cases[near]);
      const each = worth / infected.reduce((sum, near) => sum + caseCount(look.now, near), 0);
      return {
        cases: infected.map((near) => ({ city: near, worth: each })),
        pulls: infected.map((near) => ({ city: near, worth: each / 2, reason })),
      };
    }
    case "cure":
      return { cures: [{ strain: strainOf(look.board, city), factor: CURE_FIRST_FACTOR }] };
    case "guard":
      return { outbreaks: district.map((near) => ({ city: near, cost: worth })) };
  }
}

function apologies(look: YearLook, count: number): Pull[] {
  const { now, board } = look;
  const steps = rulerFor(look);
  const pull = (seat: SeatId, city: CityId, worth: number): Pull => ({
    city,
    seat,
    worth,
    reason: `Owning up in ${nameOf(board, city)}.`,
  });
  const owed = (now.calls ?? [])
    .flatMap(({ status, seat, city }) => (status === "broken" && seat !== null ? { seat, city } : []))
    .sort((a, b) => steps(cityOf(look, a.seat), a.city) - steps(cityOf(look, b.seat), b.city))
    .slice(0, count);
  const here = cityOf(look, now.active);
  const isHalfDone = now.used.includes(wokeIn(here)) && owesApology(look, now.active, here);
  return [
    ...owed.map(({ seat, city }) => pull(seat, city, APOLOGY)),
    ...(isHalfDone ? [pull(now.active, here, OLD_APOLOGY)] : []),
  ];
}

export function promiseAdvice(look: YearLook): Advice {
  const { now } = look;
  const goal = openGoals(look).find(({ kind }) => kind === "promises");
  const needed = goal ? stepsLeft(look, goal) : 0;
  const given = (now.calls ?? []).filter(({ status }) => status === "given");
  const all = given.map((call) => {
    const worth = needed > 0 ? NEEDED : TRUST;
    return adviceOn(look, call, now.epidemics + 1 === call.by ? LAST_CHANCE_FACTOR * worth : worth);
  });
  return combine([...all, { pulls: apologies(look, Math.max(0, needed - given.length)) }]);
}

/** Roughly, in actions. */
function troubleOf(look: YearLook, { city, ask, reason }: Call, seat: SeatId): number {
  const { now, board } = look;
  const distance = rulerFor(look)(cityOf(look, seat), city);
  const district = around(look, city);
  const seen = now.seats.flatMap(({ hand }) => hand);
  const cases = district.reduce((sum, near) => sum + caseCount(now, near), 0);
  // The sooner a seat plays, the surer it is of its turns before the deadline.
  const wait = ((seat - now.active + now.seats.length) % now.seats.length) / now.seats.length;
  const ofStrain = seen.filter((card) => strainOfCard(board, card) === strainOf(board, city));
  const trouble = {
    visit: distance + 1 + (reason === "home" ? -REQUEST_STEPS_FORGIVEN : wait * now.seats.length),
    company: 2 * distance,
    clinic: distance + (district.some((near) => seen.includes(near)) ? 1 : 5),
    clear: distance + cases,
    cure: 8 - 1.5 * ofStrain.length,
    guard: (distance + cases) / 2,
  };
  return trouble[ask] + wait;
}

/** The least troublesome call that is left, in the name of the seat best placed for it. */
export function choosePromise(
  look: YearLook,
  options: readonly Option[],
): Pick<CommandOf<"propose">, "picks" | "details"> {
  const choices = options.flatMap(({ id, parts }) => {
    const call = look.now.calls?.find(({ city }) => city === id);
    return call ? (parts?.[0]?.values ?? []).map((seat) => ({ call, seat })) : [];
  });
  const isBusy = (seat: string): boolean =>
    look.now.calls?.some((call) => call.seat === Number(seat)) === true;
  const best = bestOf(
    choices,
    ({ call, seat }) => -troubleOf(look, call, Number(seat)) - Number(isBusy(seat)),
  );
  return best ? { picks: [best.call.city], details: [best.seat] } : { picks: [NO_MORE] };
}
