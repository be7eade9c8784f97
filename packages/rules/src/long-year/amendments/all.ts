import type { YearModule } from "../state.ts";
import { beacons } from "./beacons.ts";
import { clinics } from "./clinics.ts";
import { coldChain } from "./cold-chain.ts";
import { favours } from "./favours.ts";
import { ferries } from "./ferries.ts";
import { festival } from "./festival.ts";
import { flyways } from "./flyways.ts";
import { freeze } from "./freeze.ts";
import { masts } from "./masts.ts";
import { monsoon } from "./monsoon.ts";
import { nightSchool } from "./night-school.ts";
import { rebuilding } from "./rebuilding.ts";
import { rumours } from "./rumours.ts";
import { secondWave } from "./second-wave.ts";
import { vigils } from "./vigils.ts";
import { volunteers } from "./volunteers.ts";

/** The one list, of every edition. Each is in a file named after its id, by which a browser fetches it. */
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
