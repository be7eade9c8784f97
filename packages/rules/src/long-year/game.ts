import { createEngine } from "../engine/engine.ts";
import type { Engine } from "../engine/game.ts";
import { beacons } from "./amendments/beacons.ts";
import { clinics } from "./amendments/clinics.ts";
import { coldChain } from "./amendments/cold-chain.ts";
import { favours } from "./amendments/favours.ts";
import { ferries } from "./amendments/ferries.ts";
import { festival } from "./amendments/festival.ts";
import { flyways } from "./amendments/flyways.ts";
import { freeze } from "./amendments/freeze.ts";
import { masts } from "./amendments/masts.ts";
import { monsoon } from "./amendments/monsoon.ts";
import { nightSchool } from "./amendments/night-school.ts";
import { rebuilding } from "./amendments/rebuilding.ts";
import { rumours } from "./amendments/rumours.ts";
import { secondWave } from "./amendments/second-wave.ts";
import { vigils } from "./amendments/vigils.ts";
import { volunteers } from "./amendments/volunteers.ts";
import { announcer } from "./characters/announcer.ts";
import { mason } from "./characters/mason.ts";
import { skipper } from "./characters/skipper.ts";
import { defineYear, type YearDefinition } from "./definition.ts";
import type { YearModule, YearState, YearView } from "./state.ts";

export const amendmentModules: readonly YearModule[] = [
  clinics,
  flyways,
  ferries,
  nightSchool,
  rumours,
  masts,
  monsoon,
  coldChain,
  festival,
  vigils,
  volunteers,
  secondWave,
  rebuilding,
  freeze,
  beacons,
  favours,
];

export const laterCharacterModules: readonly YearModule[] = [skipper, announcer, mason];

export const yearDefinition: YearDefinition = defineYear([...amendmentModules, ...laterCharacterModules]);

/** Every rule and no story: for bots and scenarios. A browser uses `unsealing.ts` instead (C5). */
export const longYear: Engine<YearState, YearView, never> = createEngine(yearDefinition);
