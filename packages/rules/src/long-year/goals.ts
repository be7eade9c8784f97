import { STRAINS, type Strain, strainOf } from "../outbreak/strains.ts";
import { sitesOf } from "./pieces.ts";
import { deedCount, type Piece, type YearScene } from "./state.ts";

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
  | { kind: "gather"; cures: number };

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
  }
}

export function isOutOfReach({ now }: YearScene, goal: Goal): boolean {
  return goal.kind === "hold-out" && now.outbreaks > goal.outbreaks;
}
