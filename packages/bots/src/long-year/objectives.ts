import type { CityId, Command } from "@feverline/rules/engine/vocabulary";
import {
  curesFound,
  flywaysOver,
  type Goal,
  ownStrains,
  regionsWith,
} from "@feverline/rules/long-year/goals";
import { sitesOf } from "@feverline/rules/long-year/pieces";
import type { Piece, YearLook } from "@feverline/rules/long-year/state";
import { bringsMaterials } from "@feverline/rules/long-year/structures";
import { isHandedOver } from "@feverline/rules/long-year/traces";
import { nameOf } from "@feverline/rules/map/board";
import { CASES_PER_STRAIN } from "@feverline/rules/outbreak/state";
import { STRAINS, type Strain, strainOf } from "@feverline/rules/outbreak/strains";
import { buildsWithoutCard } from "@feverline/rules/play/structures";
import { bestOf } from "../counting/tables.ts";
import { type Advice, combine, type Errand } from "../outbreak/advice.ts";
import { errandsAt } from "./errands.ts";
import { couldDo, rulerFor } from "./survey.ts";
import { lacksOne, openGoals, worthOfStep } from "./urgency.ts";

const ERADICATION = 25;
const LAST_CASES = 2;
const HOLDING_OUT = 5;
const GATHERING = 25;
const NETTING_STEPS = 4;
const EARLY_SHARE = 0.4;

/** The command that builds here, moving a structure that shares its region if the supply is empty. */
function waysToBuild(look: YearLook, structure: Piece | "lab"): Command[] {
  const sites = structure === "lab" ? look.now.labs : sitesOf(look.now, structure);
  const region = (city: CityId): string => strainOf(look.board, city);
  const from = sites.findLast((city) =>
    sites.some((other) => other !== city && region(other) === region(city)),
  );
  return [{ do: `build-${structure}` }, { do: `build-${structure}`, from }] as Command[];
}

function network(look: YearLook, structure: Piece | "lab", worth: number): Errand[] {
  const { now, board } = look;
  const served = regionsWith(look, structure);
  const ways = waysToBuild(look, structure);
  return now.seats.flatMap(({ hand }, seat) => {
    const free = structure === "lab" ? buildsWithoutCard(look, seat) : bringsMaterials(look, seat);
    const sites = board.cities.filter(
      ({ id, strain }) => (free || hand.includes(id)) && strain && !served.includes(strain),
    );
    return sites.flatMap(({ id: city, strain }): Errand[] => {
      const command = ways.find((way) => couldDo(look, seat, city, way));
      const reason = `Building a ${structure} in ${nameOf(board, city)}.`;
      return command
        ? [{ command, worth, reason, city, seat, cards: free ? [] : [city], group: `${structure} ${strain}` }]
        : [];
    });
  });
}

function eradicate({ now }: YearLook, strains: readonly Strain[] = STRAINS): Advice {
  const cured = strains.filter((strain) => now.cures[strain] === "cured");
  const strain = bestOf(cured, (one) => now.supply[one]);
  if (!strain) return {};
  const worth = Math.min(2 * LAST_CASES, ERADICATION / (CASES_PER_STRAIN - now.supply[strain]));
  return { eradications: [{ strain, worth: ERADICATION }], cases: [{ strain, worth }] };
}

function clearRegions({ now, board }: YearLook, count: number): Advice {
  const regions = STRAINS.filter((strain) => !isHandedOver(now, strain)).map((strain) =>
    board.ids.filter((city) => now.cases[city] && strainOf(board, city) === strain),
  );
  const nearest = regions.sort((a, b) => a.length - b.length).slice(0, count);
  return { cases: nearest.flat().map((city) => ({ city, worth: LAST_CASES })) };
}

function gather(look: YearLook, cures: number): Advice {
  if (curesFound(look) < cures) return { curesWanted: cures };
  const city = look.board.headquarters;
  return {
    pulls: look.now.seats.map((_, seat) => ({ city, seat, worth: GATHERING, reason: "Going home." })),
  };
}

/** The flocks of the region that is nearest to having none. */
function clearSky(look: YearLook, worth: number): Advice {
  const steps = rulerFor(look);
  const trouble = (region: Strain): number =>
    flywaysOver(look, region).reduce(
      (sum, { from }) =>
        sum + NETTING_STEPS + Math.min(...look.now.seats.map(({ city }) => steps(city, from))),
      0,
    );
  const flyways = flywaysOver(look, bestOf(STRAINS, (region) => -trouble(region)) ?? "ember");
  return {
    errands: flyways.flatMap(({ from }) => errandsAt(look, from, "net-flock", worth, "Netting the flock")),
  };
}

/** For a goal that is judged only from some epidemic on, and so matters less until that is near. */
function worthWhenDue(look: YearLook, goal: Goal & { epidemics: number }): number {
  return worthOfStep(look, goal) * (look.now.epidemics >= goal.epidemics ? 1 : EARLY_SHARE);
}

function answerAll(look: YearLook, worth: number): Advice {
  const cities = sitesOf(look.now, "rumour");
  return {
    errands: cities.flatMap((city) => errandsAt(look, city, "answer-rumour", worth, "Answering the rumour")),
  };
}

function keepWarm(look: YearLook, worth: number): Advice {
  const ill = sitesOf(look.now, "ice").filter((city) => look.now.cases[city]);
  return {
    errands: ill.flatMap((city) => errandsAt(look, city, "light-stoves", worth, "Lighting the stoves")),
  };
}

/** The other goals are advised on with their amendments. */
function adviceOn(look: YearLook, goal: Goal): Advice {
  switch (goal.kind) {
    case "cures":
      return { curesWanted: goal.count, curesWin: lacksOne(look) };
    case "cure-strain":
      return { curesWanted: STRAINS.length };
    case "eradicate":
      return eradicate(look);
    case "network":
      return { errands: network(look, goal.structure, worthOfStep(look, goal)) };
    case "clear-regions":
      return clearRegions(look, goal.count);
    case "hold-out":
      return { outbreaks: look.board.ids.map((city) => ({ city, cost: HOLDING_OUT })) };
    case "gather":
      return gather(look, goal.cures);
    case "reach": {
      const worth = 1.5 * worthOfStep(look, goal);
      const reason = "Answering the letter.";
      return { pulls: sitesOf(look.now, goal.piece).map((city) => ({ city, worth, reason })) };
    }
    case "clear-sky":
      return clearSky(look, worthOfStep(look, goal));
    case "none-left":
      return answerAll(look, worthWhenDue(look, goal));
    case "warm":
      return keepWarm(look, worthWhenDue(look, goal));
    case "remaining-cures":
      return { ...(goal.eradicated ? eradicate(look, ownStrains(look)) : {}), curesWanted: STRAINS.length };
    case "deck-out":
      return { outbreaks: look.board.ids.map((city) => ({ city, cost: HOLDING_OUT })) };
    default:
      return {};
  }
}

export function objectiveAdvice(look: YearLook): Advice {
  const all = openGoals(look).map((goal) => adviceOn(look, goal));
  // Cures already found are wanted no less; the rest then get only spare effort.
  return combine([...all, { curesWanted: Math.max(3, curesFound(look)) }]);
}
