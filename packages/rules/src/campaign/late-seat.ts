import { type Refusal, refuse } from "../engine/refusal.ts";
import type { View } from "../engine/state.ts";
import { MAX_SEATS } from "../play/blank.ts";

/** Why no seat can be added to this game now, if none can. */
export function whyNoLateSeat({ campaign, phase, playerDeckSize, seats }: View): Refusal | undefined {
  if (!campaign || phase !== "before" || playerDeckSize > 0 || seats.some(({ handSize }) => handSize > 0)) {
    return refuse("already-dealt", "The cards have been dealt. You can sit down at the next game.");
  }
  return seats.length < MAX_SEATS ? undefined : refuse("table-full", "Every seat is taken.");
}
