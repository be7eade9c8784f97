import type { CityId } from "../../engine/vocabulary.ts";
import { regionOf } from "../map.ts";
import { affiliationOf, countAt, type GhostFacts, type GhostPlay, type GhostScene } from "../state.ts";
import { inquiryOf, type PinFact } from "./inquiry.ts";

declare module "../../engine/vocabulary.ts" {
  interface Events {
    /** `total` is PIN's credit now. */
    "credit-changed": { by: number; total: number };
  }
}

export const MAX_CREDIT = 5;

/** Where each fact says that she cannot have been. */
const RULES_OUT: Record<PinFact, (scene: GhostScene, city: CityId) => boolean> = {
  exile: (scene, city) => affiliationOf(scene, city) === "soviet",
  bigamist: (scene, city) => affiliationOf(scene, city) === "allied",
  chest: ({ board }, city) => ["europe", "north-america"].includes(regionOf(board, city)),
  freckles: ({ board }, city) => ["africa", "south-america"].includes(regionOf(board, city)),
  sister: ({ now }, city) => now.safehouses.includes(city),
  shy: ({ now }, city) => countAt(now.surveillance, city) > 0,
};

export function pinHasSaid(facts: GhostFacts, fact: PinFact): boolean {
  return inquiryOf(facts).pin?.facts.some(({ id }) => id === fact) ?? false;
}

/** The facts that a report from this city would contradict. */
export function contradictions(scene: GhostScene, city: CityId): PinFact[] {
  return (inquiryOf(scene.now).pin?.facts ?? []).flatMap(({ id }) => (RULES_OUT[id](scene, city) ? id : []));
}

export function creditOf(facts: GhostFacts): number {
  return inquiryOf(facts).pin?.credit ?? 0;
}

export function changeCredit(play: GhostPlay, wanted: number): void {
  const { pin } = inquiryOf(play.now);
  if (!pin) return;
  const total = Math.max(0, Math.min(MAX_CREDIT, pin.credit + wanted));
  if (total !== pin.credit) play.events.push({ type: "credit-changed", by: total - pin.credit, total });
  pin.credit = total;
}
