import type { Scene } from "../engine/module.ts";
import { type Preview, warn } from "../engine/preview.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hooks } from "../engine/rules.ts";
import type { CardId, CityId, SeatId } from "../engine/vocabulary.ts";
import { nameOf } from "../map/board.ts";
import { discardCards, makePublic, toTeam } from "../play/hand.ts";
import { cityOf } from "../play/pawns.ts";
import { adjusted } from "./adjust.ts";
import { type Region, regionName, regionOf } from "./map.ts";
import { isUnknown, settleObjective, suspects } from "./objectives.ts";
import { checkPayment, inRegion, type Price, payments } from "./payment.ts";
import { needSafehouse } from "./safehouses.ts";
import {
  type GhostLook,
  type GhostModule,
  type GhostPlay,
  type GhostScene,
  type GhostState,
  isActive,
  type Objective,
} from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    identify: { cards: CardId[] };
    acquire: { objective: string };
  }
  interface Events {
    /** `by` is `identify`, `acquire`, or the id of whatever else showed the truth. */
    "target-revealed": { objective: string; city: CityId; by: string };
    "candidate-ruled-out": { objective: string; city: CityId };
  }
  interface Hooks<P, S> {
    /** How many active teams the city holds, as far as acquiring goes. */
    teamsForAcquiring: (count: number, scene: Scene<P>, city: CityId) => number;
  }
}

const CARDS_TO_IDENTIFY = 3;

export function identifyPrice(scene: GhostScene, seat: SeatId, region: Region): Price {
  return inRegion(scene, region, Math.max(1, adjusted(scene, seat, "cards-to-identify", CARDS_TO_IDENTIFY)));
}

export function unknownIn({ now, board }: GhostScene, region: Region): Objective | undefined {
  return now.objectives.find(
    (objective) =>
      isUnknown(objective) && objective.candidates.some((city) => regionOf(board, city) === region),
  );
}

export function teamsCovering(scene: GhostScene, city: CityId): number {
  let count = scene.now.teams.filter((team) => team.city === city && isActive(scene, team)).length;
  for (const hook of hooks(scene, "teamsForAcquiring")) count = hook(count, scene, city);
  return count;
}

export function hiddenTarget(state: GhostState, { id }: Objective): CityId {
  const secret = state.hidden.find(({ objective }) => objective === id);
  if (!secret) throw new Error(`The objective ${id} has no hidden target`);
  return secret.city;
}

export function revealTarget(play: GhostPlay, objective: Objective, by: string): CityId {
  const city = hiddenTarget(play.now, objective);
  objective.targets = [city];
  play.sealed = true;
  play.events.push({ type: "target-revealed", objective: objective.id, city, by });
  return city;
}

export function ruleOut(play: GhostPlay, objective: Objective, city: CityId): void {
  objective.ruledOut.push(city);
  play.events.push({ type: "candidate-ruled-out", objective: objective.id, city });
}

export function hasBeenPublic(state: GhostState, card: CardId): boolean {
  if (state.faceUp?.includes(card) || state.playerDiscard.includes(card) || state.letters.includes(card))
    return true;
  return state.hands === "open" && state.seats.some(({ hand }) => hand.includes(card));
}

/** P26, P28 and P29. It reads public facts alone. */
export function checkAcquire(scene: GhostScene, objective: Objective | undefined): Refusal | undefined {
  if (objective?.status !== "open") return refuse("no-objective", "That is not an open objective.");
  if (objective.task) return refuse("not-acquired", "That objective is not one for a team.");
  const { targets } = objective;
  if (targets === null) {
    if (suspects(objective).some((city) => teamsCovering(scene, city) > 0)) return undefined;
    return refuse("no-active-team", "Needs an active team in a candidate that is not ruled out.");
  }
  const short = targets.find(
    (city) => teamsCovering(scene, city) < targets.filter((other) => other === city).length,
  );
  if (short === undefined) return undefined;
  const team = teamsCovering(scene, short) > 0 ? "another active team" : "an active team";
  return refuse("no-active-team", `Needs ${team} in ${nameOf(scene.board, short)}.`);
}

function objectiveCalled({ now }: GhostScene, name: string): Objective | undefined {
  return now.objectives.find(({ id }) => id === name);
}

function regionHere(scene: GhostScene, seat: SeatId): Region {
  return regionOf(scene.board, cityOf(scene, seat));
}

function needUnknown(look: GhostLook): Refusal | undefined {
  const region = regionHere(look, look.seat);
  if (unknownIn(look, region)) return needSafehouse(look);
  return refuse("no-unknown-target", `No open target is unknown in ${regionName(region)}.`);
}

/** P29: to acquire an unknown target is a gamble, unless teams cover every candidate that is left. */
function previewAcquire(preview: Preview, scene: GhostScene, objective: Objective): void {
  if (!isUnknown(objective)) return;
  const left = suspects(objective);
  const covered = left.filter((city) => teamsCovering(scene, city) > 0).length;
  if (covered === left.length) {
    preview.outcomes.push("Your teams cover every candidate that is left, so this cannot fail.");
    return;
  }
  const odds = `This is a gamble: your teams cover ${covered} of the ${left.length} candidates that are left.`;
  warn(preview, "gamble", `${odds} If the target is elsewhere, the objective fails for good.`);
}

/** P23, P26, P28 and P29. */
export const targets: GhostModule = {
  id: "targets",
  hooks: {
    previewing(preview, look, { command }) {
      if (command.do === "identify") preview.outcomes.push("The target is shown to everyone.");
      if (command.do !== "acquire") return;
      previewAcquire(preview, look, objectiveCalled(look, command.objective) as Objective);
    },
    settled(play) {
      for (const objective of play.now.objectives) {
        if (!isUnknown(objective)) continue;
        for (const city of objective.candidates) {
          // Undoing a discard does not make the table forget the card.
          if (hasBeenPublic(play.now, city)) makePublic(play, city);
          if (play.now.shown.includes(city) && !objective.ruledOut.includes(city))
            ruleOut(play, objective, city);
        }
      }
    },
  },
  commands: {
    identify: {
      timing: "action",
      args: { cards: "ids" },
      offer(look, out) {
        if (needUnknown(look)) return;
        const price = identifyPrice(look, look.seat, regionHere(look, look.seat));
        for (const cards of payments(look, price)) out.push({ do: "identify", cards });
      },
      check: (look, { cards }) =>
        needUnknown(look) ??
        checkPayment(look, identifyPrice(look, look.seat, regionHere(look, look.seat)), cards),
      run(play, seat, { cards }) {
        discardCards(play, seat, cards);
        revealTarget(play, unknownIn(play, regionHere(play, seat)) as Objective, "identify");
      },
    },
    acquire: {
      timing: "action",
      args: { objective: "id" },
      offer(look, out) {
        for (const objective of look.now.objectives) {
          if (!checkAcquire(look, objective)) out.push({ do: "acquire", objective: objective.id });
        }
      },
      check: (look, { objective }) => checkAcquire(look, objectiveCalled(look, objective)),
      run(play, _seat, command) {
        const objective = objectiveCalled(play, command.objective) as Objective;
        const covered =
          objective.targets !== null || teamsCovering(play, revealTarget(play, objective, "acquire")) > 0;
        settleObjective(play, objective, covered ? "complete" : "failed");
      },
    },
  },
  events: { "target-revealed": "public", "candidate-ruled-out": toTeam },
};
