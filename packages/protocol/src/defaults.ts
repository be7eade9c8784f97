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
