import type { CityId } from "@feverline/rules/engine/vocabulary";
import { infectionCards } from "@feverline/rules/outbreak/infection";
import { knownInfectionDeck } from "@feverline/rules/outbreak/infection-deck";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { drawChances } from "@feverline/rules/play/layers";
import { ground } from "../../../table/scene.ts";
import type { OutbreakTable } from "./words.ts";

const known = new WeakMap<OutbreakView, ReadonlyMap<CityId, number>>();

/** Each city's chance of being drawn in the next infect step, if no epidemic comes first. */
export function infectionChances(scene: OutbreakTable): ReadonlyMap<CityId, number> {
  const { view } = scene;
  const chances =
    known.get(view) ??
    drawChances(knownInfectionDeck(view), view.skipInfection ? 0 : infectionCards(ground(scene)));
  known.set(view, chances);
  return chances;
}
