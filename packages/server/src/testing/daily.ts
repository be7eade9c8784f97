import type { Table } from "@feverline/protocol/table";
import { afterAll, beforeEach, vi } from "vitest";
import { DAY_MS } from "../groups/attendance.ts";
import type { Minds } from "../services.ts";
import { startAlone } from "./finished.ts";
import type { Connection, Visitor } from "./visitor.ts";

/** No bot ever finishes a thought. */
export const IDLE_MINDS: Minds = {
  decide: () => new Promise(() => undefined),
  hint: async () => undefined,
  ponder: () => new Promise(() => undefined),
  close: async () => undefined,
};

/** Stops the clock at noon, a week later for each test, so that each has daily deals of its own. */
export function aWeekForEachTest(): void {
  let noon = Date.parse("2031-03-01T12:00Z");
  beforeEach(() => {
    noon += 7 * DAY_MS;
    vi.setSystemTime(noon);
  });
  afterAll(() => vi.useRealTimers());
}

export function passHours(hours: number): void {
  vi.setSystemTime(Date.now() + (hours * DAY_MS) / 24);
}

export async function openDaily(host: Visitor, seatCount = 2): Promise<Table> {
  const { id } = await host.api("playDaily", {});
  return host.api("updateTable", { tableId: id, seatCount });
}

export async function startDaily(host: Visitor, seatCount = 2): Promise<Connection> {
  return startAlone(host, await openDaily(host, seatCount));
}
