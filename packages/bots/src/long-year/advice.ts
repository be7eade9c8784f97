import type { ModuleId } from "@feverline/rules/engine/vocabulary";
import { panicAt, UNREST } from "@feverline/rules/long-year/panic";
import { MAX_SCARS } from "@feverline/rules/long-year/scarring";
import type { YearLook, YearView } from "@feverline/rules/long-year/state";
import { CASES_PER_CITY } from "@feverline/rules/outbreak/state";
import { type Advice, type Adviser, combine, type Pull } from "../outbreak/advice.ts";
import { nightSchoolAdvice, radioAdvice, volunteerAdvice } from "./calls.ts";
import { eventAdvice } from "./cards.ts";
import { centrifugeAdvice, keyAdvice, lanternAdvice, lastRoundAdvice, watchFireAdvice } from "./carrying.ts";
import {
  beaconAdvice,
  clinicAdvice,
  flockAdvice,
  iceAdvice,
  rebuildingAdvice,
  rumourAdvice,
  vigilAdvice,
} from "./errands.ts";
import { handOverAdvice } from "./hand-over.ts";
import { coldChainAdvice, crowdAdvice, monsoonAdvice } from "./journeys.ts";
import { objectiveAdvice } from "./objectives.ts";
import { promiseAdvice } from "./promises.ts";
import { depthAt } from "./survey.ts";

const SCAR_RISK = 0.6;
const RETIREMENT_RISK = 3;
const LOST_LAB = 4;

/** Ferries and favours are the strategy's own business. */
export const AMENDMENTS: Record<ModuleId, Adviser<YearView>> = {
  clinics: clinicAdvice,
  flyways: flockAdvice,
  "night-school": nightSchoolAdvice,
  rumours: rumourAdvice,
  masts: radioAdvice,
  monsoon: monsoonAdvice,
  "cold-chain": coldChainAdvice,
  festival: crowdAdvice,
  vigils: vigilAdvice,
  volunteers: volunteerAdvice,
  rebuilding: rebuildingAdvice,
  freeze: iceAdvice,
  beacons: beaconAdvice,
  promises: promiseAdvice,
  centrifuge: centrifugeAdvice,
  hearsay: rumourAdvice,
  "lantern-walk": lanternAdvice,
  "hand-over": handOverAdvice,
  "the-key": keyAdvice,
  "watch-fires": watchFireAdvice,
  "last-round": lastRoundAdvice,
};

/** What an outbreak would cost beyond this game: a scar, a retirement, a lab. */
function lastingHarm(look: YearLook): Advice {
  const { now, seat, board } = look;
  const risk = now.scarCounts[seat] === MAX_SCARS ? RETIREMENT_RISK : SCAR_RISK;
  const brimming = now.substitutes.includes(seat)
    ? []
    : board.ids.filter((city) => depthAt(look, city) === CASES_PER_CITY);
  return {
    pulls: brimming.map(
      (city): Pull => ({ city, seat, worth: -risk, reason: "Keeping clear of an outbreak." }),
    ),
    outbreaks: now.labs
      .filter((city) => panicAt(now, city) === UNREST - 1)
      .map((city) => ({ city, cost: LOST_LAB })),
  };
}

function amendmentAdvice(look: YearLook): Advice {
  return { ...combine(look.now.modules.map((id) => AMENDMENTS[id]?.(look) ?? {})), curesWanted: undefined };
}

export const YEAR_ADVISERS: readonly Adviser<YearView>[] = [
  objectiveAdvice,
  amendmentAdvice,
  eventAdvice,
  lastingHarm,
];
