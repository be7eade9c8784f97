import type { Scene } from "../engine/module.ts";
import { hooks } from "../engine/rules.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { removeCases } from "../outbreak/cases.ts";
import { casesAt, type OutbreakFacts } from "../outbreak/state.ts";
import { STRAINS, type Strain } from "../outbreak/strains.ts";
import type { YearPlay } from "./state.ts";

/** The strain with the most cases in the city, if it has any. */
function worstStrain(facts: OutbreakFacts, city: CityId): Strain | undefined {
  if (!facts.cases[city]) return undefined;
  return STRAINS.reduce((a, b) => (casesAt(facts, city, b) > casesAt(facts, city, a) ? b : a));
}

/** Whether clinics, helpers and volunteers can work in the city. */
export function acceptsHelp(scene: Scene, city: CityId): boolean {
  return !hooks(scene, "refusesHelp").some((hook) => hook(scene, city));
}

/** Removes up to `count` cases from a city, each time of the strain that has the most there. */
export function relieve(
  play: YearPlay,
  city: CityId,
  count: number,
  seat: SeatId | null,
  cause: string,
): void {
  for (let left = count; left > 0; left--) {
    const strain = worstStrain(play.now, city);
    if (!strain) return;
    removeCases(play, { city, strain, count: 1, seat, cause });
  }
}
