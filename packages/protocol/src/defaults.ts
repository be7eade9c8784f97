import type { TableOptions } from "./table.ts";

export const DEFAULT_OPTIONS: TableOptions = {
  epidemics: 4,
  hands: null,
  odds: true,
  hints: true,
  listed: false,
  spectatorChat: true,
  windowSeconds: 6,
  pace: "live",
};

/** Fixed at a table of the daily deal, so that results can be compared and no spectator can give cards away. */
export const DAILY_OPTIONS = {
  epidemics: 5,
  hands: "open",
  hints: false,
  listed: false,
  spectatorChat: false,
} as const satisfies Partial<TableOptions>;
