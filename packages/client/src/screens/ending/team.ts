import type { TableSeat } from "@feverline/protocol/table";
import type { Timeline } from "../../connection/timeline.ts";
import { listOf } from "../../ui/text/names.ts";
import { t } from "./messages.ts";

/** Everyone who played a turn of the seat's, in order. Until the game's history has come, whose seat it is. */
export function playersOf(seat: number, held: TableSeat | undefined, timeline: Timeline | undefined): string {
  const turns = timeline?.filter(({ events }) =>
    events.some((event) => event.type === "turn-started" && event.seat === seat),
  );
  const runners = turns?.flatMap(({ runners }) => runners?.[seat] ?? []) ?? [];
  const names = [held?.person?.name, ...runners.map(({ bot, name }) => (bot ? t("bot") : name))];
  const known = [...new Set(names.filter((name) => typeof name === "string"))];
  return known.length > 0 ? listOf(known) : held?.bot ? t("bot") : "";
}

/** The character that the seat began with, who may since have retired. */
export function characterOf(seat: number, timeline: Timeline | undefined): string | null | undefined {
  return timeline?.find(({ view }) => view.turn > 0)?.view.seats[seat]?.character;
}
