import type { CityId, Command, SeatId } from "@feverline/rules/engine/vocabulary";
import type { YearLook } from "@feverline/rules/long-year/state";
import { casesAt } from "@feverline/rules/outbreak/state";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import { intAt } from "../counting/tables.ts";
import { geographyOf, indexOf } from "../outbreak/model/geography.ts";

/** Whether the rules would let the seat do this on its own turn, if it stood in the city. */
export function couldDo(look: YearLook, seat: SeatId, city: CityId, command: Command): boolean {
  const { now } = look;
  const seats = now.seats.map((one, index) => (index === seat ? { ...one, city } : one));
  const there = { ...look, seat, now: { ...now, seats, used: seat === now.active ? now.used : [] } };
  const rule = look.rules.commands.get(command.do)?.rule;
  return rule !== undefined && !rule.check?.(there, command);
}

/** The most cases that the city has of one strain. */
export function depthAt({ now }: YearLook, city: CityId): number {
  return now.cases[city] ? Math.max(...STRAINS.map((strain) => casesAt(now, city, strain))) : 0;
}

type Ruler = (from: CityId, to: CityId) => number;

/** Steps by road between two cities. */
export function rulerFor(look: YearLook): Ruler {
  const { reach, count } = geographyOf(look);
  return (from, to) => intAt(reach, indexOf(look.board, from) * count + indexOf(look.board, to));
}
