import { MONTH_NAMES } from "@feverline/rules/campaign/record";
import type { Result } from "@feverline/rules/engine/state";
import { t } from "./messages.ts";

export function monthName(month: number): string {
  return MONTH_NAMES[month - 1] ?? "";
}

/** "March, second try". */
export function gameName({ month, attempt }: { month: number; attempt: number }): string {
  return t(attempt > 1 ? "when.2" : "when.1", { month: monthName(month) });
}

export const OUTCOME_TONES: Record<Result["outcome"], "good" | "caution" | "danger"> = {
  won: "good",
  clean: "good",
  mixed: "caution",
  lost: "danger",
  blown: "danger",
};
