// Its views name this map, which nothing else here defines.
import "../map/world.ts";
import { createEngine } from "../engine/engine.ts";
import type { Engine } from "../engine/game.ts";
import type { Position } from "../engine/state.ts";
import { teach } from "../engine/teaching.ts";
import type { ModuleId } from "../engine/vocabulary.ts";
import { defineYear } from "./definition.ts";
import type { YearModule, YearState, YearView } from "./state.ts";

const SEALED: Record<ModuleId, () => Promise<YearModule>> = {
  clinics: async () => (await import("./amendments/clinics.ts")).clinics,
  flyways: async () => (await import("./amendments/flyways.ts")).flyways,
  ferries: async () => (await import("./amendments/ferries.ts")).ferries,
  "night-school": async () => (await import("./amendments/night-school.ts")).nightSchool,
  rumours: async () => (await import("./amendments/rumours.ts")).rumours,
  masts: async () => (await import("./amendments/masts.ts")).masts,
  monsoon: async () => (await import("./amendments/monsoon.ts")).monsoon,
  "cold-chain": async () => (await import("./amendments/cold-chain.ts")).coldChain,
  festival: async () => (await import("./amendments/festival.ts")).festival,
  vigils: async () => (await import("./amendments/vigils.ts")).vigils,
  volunteers: async () => (await import("./amendments/volunteers.ts")).volunteers,
  "second-wave": async () => (await import("./amendments/second-wave.ts")).secondWave,
  rebuilding: async () => (await import("./amendments/rebuilding.ts")).rebuilding,
  freeze: async () => (await import("./amendments/freeze.ts")).freeze,
  beacons: async () => (await import("./amendments/beacons.ts")).beacons,
  favours: async () => (await import("./amendments/favours.ts")).favours,
  skipper: async () => (await import("./characters/skipper.ts")).skipper,
  announcer: async () => (await import("./characters/announcer.ts")).announcer,
  mason: async () => (await import("./characters/mason.ts")).mason,
};

/** The engine for a browser. It can read a view only once `unseal` has been given that view. */
export const sealedLongYear: Engine<YearState, YearView, never> = createEngine(defineYear([]));

export function unseal(position: Position): Promise<void> {
  return teach(sealedLongYear, SEALED, position);
}
