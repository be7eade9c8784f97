import { createEngine } from "../engine/engine.ts";
import type { Engine } from "../engine/game.ts";
import { amendmentModules } from "./amendments/all.ts";
import { announcer } from "./characters/announcer.ts";
import { mason } from "./characters/mason.ts";
import { skipper } from "./characters/skipper.ts";
import { defineYear, type YearDefinition } from "./definition.ts";
import type { YearModule, YearState, YearView } from "./state.ts";

export const laterCharacterModules: readonly YearModule[] = [skipper, announcer, mason];

export const yearDefinition: YearDefinition = defineYear([...amendmentModules, ...laterCharacterModules]);

/** Every rule and no story: for bots and scenarios. A browser uses `browser.ts` instead (C5). */
export const longYear: Engine<YearState, YearView, never> = createEngine(yearDefinition);
