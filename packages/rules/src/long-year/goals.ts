import { recallOne } from "../campaign/annals.ts";
import type { CityId } from "../engine/vocabulary.ts";
import { STRAINS, type Strain, strainOf } from "../outbreak/strains.ts";
import { CARDS_PER_DRAW } from "../play/player-deck.ts";
import { panicAt } from "./panic.ts";
import { hasPiece, sitesOf } from "./pieces.ts";
import { honoured } from "./promising/call.ts";
import { deedCount, type Line, type Piece, type YearScene } from "./state.ts";
import { isHandedOver } from "./traces.ts";

/** What an objective asks for. */
export type Goal =
  | { kind: "cures"; count: number }
  | { kind: "cure-strain"; strain: Strain }
  | { kind: "eradicate"; count: number }
  /** This structure stands in so many regions. */
  | { kind: "network"; structure: Piece | "lab"; count: number }
  /** Something that an amendment tallies has been done so many times. */
  | { kind: "deeds"; deed: string; count: number }
  /** Panic has been lowered so many times, or none is left to lower. */
  | { kind: "rebuild"; count: number }
  /** Once so many epidemics have come, so many regions have no case at all. */
  | { kind: "clear-regions"; count: number; epidemics: number }
  /** That epidemic is drawn before the outbreak count passes `outbreaks`. */
  | { kind: "hold-out"; epidemics: number; outbreaks: number }
  /** With so many cures found, every pawn is at headquarters. */
  | { kind: "gather"; cures: number }
  /** Every strain whose region has not been handed over is cured or, with `eradicated`, gone. */
  | { kind: "remaining-cures"; eradicated?: boolean }
  /** A pawn is in a city with this piece. */
  | { kind: "reach"; piece: Piece }
  /** Some region has no flyway that starts or ends in it. */
  | { kind: "clear-sky" }
  /** So many of this game's promises are kept, or broken and owned up to. */
  | { kind: "promises"; count: number }
  /** Once so many epidemics have come, no such piece is on the map. */
  | { kind: "none-left"; piece: Piece; epidemics: number }
  /** The city that the story surveyed has less panic than this. */
  | { kind: "reopen"; below: number }
  /** Once so many epidemics have come, no frozen city has a case. */
  | { kind: "warm"; epidemics: number }
  /** The player deck has too few cards for another draw. */
  | { kind: "deck-out" }
  /** No hearth is left, and every pawn is at the team's home. */
  | { kind: "reunion" };

export interface Progress {
  done: number;
  needed: number;
}

export function curesFound({ now }: YearScene): number {
  return STRAINS.filter((strain) => now.cures[strain] !== "none").length;
}

export function regionsWith({ now, board }: YearScene, structure: Piece | "lab"): Strain[] {
  const sites = structure === "lab" ? now.labs : sitesOf(now, structure);
  return STRAINS.filter((strain) => sites.some((city) => strainOf(board, city) === strain));
}

function clearRegions({ now, board }: YearScene): number {
  return STRAINS.length - new Set(Object.keys(now.cases).map((city) => strainOf(board, city))).size;
}

function gathered(scene: YearScene): number {
  return scene.now.seats.filter(({ city }) => city === scene.board.headquarters).length;
}

/** The strains that the team must still cure, or has cured, itself. */
export function ownStrains({ now }: YearScene): Strain[] {
  return STRAINS.filter((strain) => !isHandedOver(now, strain));
}

/** The flyways that start or end in the region. */
export function flywaysOver({ now, board }: YearScene, region: Strain): Line[] {
  return now.lines.filter(
    ({ kind, from, to }) => kind === "flyway" && [from, to].some((city) => strainOf(board, city) === region),
  );
}

export function surveyedCity({ now, board }: YearScene): CityId {
  return recallOne(now, { kinds: ["surveyed"] })?.city ?? board.headquarters;
}

export function homeOf({ now, board }: YearScene): CityId {
  return now.traces?.home ?? board.headquarters;
}

/** For a goal that is met or not, with no steps worth counting. */
function whether(isMet: boolean): Progress {
  return { done: isMet ? 1 : 0, needed: 1 };
}

export function progressOf(scene: YearScene, goal: Goal): Progress {
  const { now } = scene;
  switch (goal.kind) {
    case "cures":
      return { done: curesFound(scene), needed: goal.count };
    case "cure-strain":
      return { done: now.cures[goal.strain] === "none" ? 0 : 1, needed: 1 };
    case "eradicate":
      return { done: STRAINS.filter((one) => now.cures[one] === "eradicated").length, needed: goal.count };
    case "network":
      return { done: regionsWith(scene, goal.structure).length, needed: goal.count };
    case "deeds":
      return { done: deedCount(now, goal.deed), needed: goal.count };
    case "rebuild":
      return {
        done: Object.keys(now.panic).length === 0 ? goal.count : deedCount(now, "rebuild"),
        needed: goal.count,
      };
    case "clear-regions":
      return { done: now.epidemics < goal.epidemics ? 0 : clearRegions(scene), needed: goal.count };
    case "hold-out":
      return { done: now.epidemics, needed: goal.epidemics };
    case "gather":
      return { done: curesFound(scene) < goal.cures ? 0 : gathered(scene), needed: now.seats.length };
    case "remaining-cures": {
      const strains = ownStrains(scene);
      const isDone = (one: Strain): boolean =>
        goal.eradicated ? now.cures[one] === "eradicated" : now.cures[one] !== "none";
      return { done: strains.filter(isDone).length, needed: strains.length };
    }
    case "reach":
      return whether(now.seats.some(({ city }) => hasPiece(now, goal.piece, city)));
    case "clear-sky":
      return whether(STRAINS.some((region) => flywaysOver(scene, region).length === 0));
    case "promises":
      return { done: honoured(now.calls), needed: Math.min(goal.count, now.calls?.length ?? goal.count) };
    case "none-left":
      return whether(now.epidemics >= goal.epidemics && sitesOf(now, goal.piece).length === 0);
    case "reopen":
      return whether(panicAt(now, surveyedCity(scene)) < goal.below);
    case "warm":
      return whether(now.epidemics >= goal.epidemics && !sitesOf(now, "ice").some((city) => now.cases[city]));
    case "deck-out":
      return whether(now.piles.reduce((sum, { size }) => sum + size, 0) < CARDS_PER_DRAW);
    case "reunion": {
      const together = now.seats.filter(({ city }) => city === homeOf(scene)).length;
      return { done: sitesOf(now, "hearth").length > 0 ? 0 : together, needed: now.seats.length };
    }
  }
}

export function isOutOfReach({ now }: YearScene, goal: Goal): boolean {
  return goal.kind === "hold-out" && now.outbreaks > goal.outbreaks;
}
