import { arranging } from "../play/arrange.ts";
import { drawWindows } from "../play/draw-windows.ts";
import { commonModules } from "../play/modules.ts";
import { cases } from "./cases.ts";
import { archivist } from "./characters/archivist.ts";
import { clinician } from "./characters/clinician.ts";
import { controller } from "./characters/controller.ts";
import { courier } from "./characters/courier.ts";
import { rigger } from "./characters/rigger.ts";
import { sequencer } from "./characters/sequencer.ts";
import { warden } from "./characters/warden.ts";
import { cure } from "./cure.ts";
import { EPIDEMIC, epidemic } from "./epidemic.ts";
import { curfew } from "./events/curfew.ts";
import { earlyWarning } from "./events/early-warning.ts";
import { medevac } from "./events/medevac.ts";
import { prefabLab } from "./events/prefab-lab.ts";
import { ringVaccination } from "./events/ring-vaccination.ts";
import { flights } from "./flights.ts";
import { infection } from "./infection.ts";
import { countedInfectionDeck, infectionDeck } from "./infection-deck.ts";
import { labs } from "./labs.ts";
import type { OutbreakModule, OutbreakState } from "./state.ts";
import { treat } from "./treat.ts";

/** What both outbreak games always have. The draw comes before the infection because of this order. */
export const outbreakModules: readonly OutbreakModule[] = [
  ...commonModules,
  flights,
  labs,
  treat,
  cure,
  cases,
  infectionDeck,
  arranging(countedInfectionDeck),
  epidemic,
  infection,
  drawWindows<OutbreakState>(EPIDEMIC, (state) => state.skipInfection),
];

export const characterModules: readonly OutbreakModule[] = [
  archivist,
  controller,
  clinician,
  rigger,
  warden,
  courier,
  sequencer,
];

/** Each one's id is its card's. */
export const eventModules: readonly OutbreakModule[] = [
  medevac,
  curfew,
  ringVaccination,
  prefabLab,
  earlyWarning,
];
