import type { Review, ReviewedTurn } from "@feverline/protocol/routes/reviews";
import { percent } from "../../table/words.tsx";
import { t } from "./messages.ts";

const SIGNED = new Intl.NumberFormat("en", { signDisplay: "exceptZero" });

/** A change in the chance of winning, as "+12" or "−7". */
export function signed(change: number): string {
  return SIGNED.format(Math.round(100 * change)).replace("-", "−");
}

export function signedPoints(change: number): string {
  return t("points", { count: Math.abs(Math.round(100 * change)), figure: signed(change) });
}

export function points(size: number): string {
  const count = Math.round(100 * size);
  return t("points", { count, figure: count });
}

export function isSound({ noise, turningPoints }: Review, { turn, choices }: ReviewedTurn): boolean {
  return choices > -noise && !turningPoints.some((point) => point.turn === turn);
}

export function lastChance({ turns }: Review): string {
  const { chance = 0, choices = 0, luck = 0 } = turns.at(-1) ?? {};
  return percent(chance + choices + luck);
}
