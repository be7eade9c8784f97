import type { Option } from "@feverline/rules/campaign/decisions";
import type { CityId, CommandOf } from "@feverline/rules/engine/vocabulary";
import { shiftsIn } from "@feverline/rules/long-year/amendments/hand-over";
import type { YearLook } from "@feverline/rules/long-year/state";
import { isHandedOver, ORDERS, type Order, tracesOf } from "@feverline/rules/long-year/traces";
import {
  citiesOf,
  isBase,
  reaches,
  SHIFTS_PER_ROADBLOCK,
  strengthOf,
} from "@feverline/rules/long-year/volunteering";
import { strainOfCard } from "@feverline/rules/outbreak/cure";
import { STRAIN_NAMES, STRAINS, type Strain, strainOf } from "@feverline/rules/outbreak/strains";
import { bestOf, itemAt } from "../counting/tables.ts";
import type { Advice, Errand } from "../outbreak/advice.ts";
import { clinicErrands } from "./errands.ts";
import { depthAt } from "./survey.ts";
import { openGoals } from "./urgency.ts";

/** By a city's cases: the shifts that it will soon need, and the worth of a clinic there. */
const SHIFTS_WANTED = [0, 0.1, 0.6, 1.6];
const CLINIC = [0, 0, 5, 9];
const SUPPLY_PER_SHIFT_SHORT = 3;
const MOST_FOR_SUPPLY = 8;
/** The share of effort that goes to a cure which nobody asks for. */
const UNASKED_CURE_SHARE = 0.05;
/** What a shift is worth under each order, where the order reaches. */
const YIELD: Record<Order, number> = { "worst-first": 1, "door-to-door": 0.9, roadblocks: 0.7 };

function supplies(look: YearLook, region: Strain, order: Order): Errand[] {
  const { now, board } = look;
  const cities = citiesOf(look, region);
  const wanted = cities
    .filter((city) => reaches(look, order, city))
    .reduce((sum, city) => sum + itemAt(SHIFTS_WANTED, depthAt(look, city)), 0);
  const worth = Math.min(MOST_FOR_SUPPLY, SUPPLY_PER_SHIFT_SHORT * (wanted + 1 - shiftsIn(now, region)));
  if (worth <= 0) return [];
  const reason = `Supplying the ${STRAIN_NAMES[region]} volunteers.`;
  const depots = cities.filter((city) => isBase(look, city) || now.labs.includes(city));
  return now.seats.flatMap(({ hand }, seat) => {
    const cards = hand.filter((one) => strainOfCard(board, one) === region);
    const card = bestOf(cards, (one) => -depthAt(look, one));
    if (card === undefined || (seat === now.active && now.used.includes("send-supplies"))) return [];
    const command = { do: "send-supplies", card } as const;
    return depots.map((city) => ({
      command,
      worth,
      reason,
      city,
      seat,
      cards: [card],
      group: "supply",
    }));
  });
}

export function handOverAdvice(look: YearLook): Advice {
  const { now, board } = look;
  const regions = STRAINS.filter((region) => isHandedOver(now, region));
  const theirs = (city: CityId): boolean => regions.includes(strainOf(board, city));
  const asked = openGoals(look).some(({ kind }) => kind === "cures");
  return {
    errands: [
      ...regions.flatMap((region) => supplies(look, region, tracesOf(now).orders[region] ?? "worst-first")),
      ...clinicErrands(look, Object.keys(now.cases).sort().filter(theirs), (city) =>
        itemAt(CLINIC, depthAt(look, city)),
      ),
    ],
    cures: asked ? [] : regions.map((strain) => ({ strain, factor: UNASKED_CURE_SHARE })),
  };
}

/** Roughly how much the region's volunteers would get done under the order. */
export function fitOf(look: YearLook, region: Strain, order: Order): number {
  const cities = citiesOf(look, region);
  const { shifts } = strengthOf(look, region);
  if (order === "roadblocks" && shifts < SHIFTS_PER_ROADBLOCK) return 0;
  return (YIELD[order] * shifts * cities.filter((city) => reaches(look, order, city)).length) / cities.length;
}

/** The region that can best look after itself, under the order that suits it. */
export function chooseHandOver(
  look: YearLook,
  options: readonly Option[],
): Pick<CommandOf<"propose">, "picks" | "details"> {
  const choices = options.flatMap(({ id }) => ORDERS.map((order) => ({ region: id as Strain, order })));
  const best = bestOf(choices, ({ region, order }) => fitOf(look, region, order)) ?? itemAt(choices, 0);
  return { picks: [best.region], details: [best.order] };
}
