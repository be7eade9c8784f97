import type { YearModule } from "../state.ts";
import { beacons } from "./beacons.ts";
import { bulletin } from "./bulletin.ts";
import { centrifuge } from "./centrifuge.ts";
import { clinics } from "./clinics.ts";
import { coldChain } from "./cold-chain.ts";
import { favours } from "./favours.ts";
import { ferries } from "./ferries.ts";
import { festival } from "./festival.ts";
import { flyways } from "./flyways.ts";
import { freeze } from "./freeze.ts";
import { handOver } from "./hand-over.ts";
import { hearsay } from "./hearsay.ts";
import { helpers } from "./helpers.ts";
import { homes } from "./homes.ts";
import { landmarks } from "./landmarks.ts";
import { lanternWalk } from "./lantern-walk.ts";
import { lastRound } from "./last-round.ts";
import { ledger } from "./ledger.ts";
import { masts } from "./masts.ts";
import { monsoon } from "./monsoon.ts";
import { nightSchool } from "./night-school.ts";
import { oldFrequency } from "./old-frequency.ts";
import { openDoors } from "./open-doors.ts";
import { promises } from "./promises.ts";
import { rebuilding } from "./rebuilding.ts";
import { rumours } from "./rumours.ts";
import { secondWave } from "./second-wave.ts";
import { termTime } from "./term-time.ts";
import { theKey } from "./the-key.ts";
import { vigils } from "./vigils.ts";
import { volunteers } from "./volunteers.ts";
import { watchFires } from "./watch-fires.ts";
import { wildFlocks } from "./wild-flocks.ts";

export const firstEditionAmendments: readonly YearModule[] = [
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

/** The one list, of every edition. Each is in a file named after its id, by which a browser fetches it. */
export const amendmentModules: readonly YearModule[] = [
  ...firstEditionAmendments,
  ledger,
  homes,
  landmarks,
  wildFlocks,
  promises,
  helpers,
  bulletin,
  centrifuge,
  hearsay,
  lanternWalk,
  handOver,
  termTime,
  theKey,
  watchFires,
  lastRound,
  oldFrequency,
  openDoors,
];
