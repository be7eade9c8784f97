import type { Command } from "@feverline/rules/engine/vocabulary";
import { isCity } from "@feverline/rules/map/board";
import { AFFILIATIONS } from "@feverline/rules/paper-ghosts/map";
import { openObjectives, suspects } from "@feverline/rules/paper-ghosts/objectives";
import { countAt, type GhostLook, type GhostView, type Objective } from "@feverline/rules/paper-ghosts/state";
import { CARDS_PER_DRAW } from "@feverline/rules/play/player-deck";
import { indexOf, tokenCities } from "./survey.ts";

export interface Squad {
  side: number;
  city: number;
}

/** An open objective. */
export interface Goal {
  id: string;
  title: string;
  /** Each needs a team at once. Empty while the target is in doubt, and for a task. */
  targets: number[];
  suspects: number[];
  /** The share of its doubt that the plan has not dealt with. */
  doubt: number;
  task: string | null;
  deedsLeft: number;
  venues: number[];
  /** How many turns there are likely to be before it fails, counting this one. */
  turnsLeft: number;
}

/** A `ghost` is whoever stands in for a team: the first edition's, or PIN while she is believed. */
type PieceKind =
  | "report"
  | "defector"
  | "checkpoint"
  | "story"
  | "ghost"
  | "incident"
  | "informant"
  | "inspector"
  | "pin"
  | "exhibit";

/** A position, cut down to what a plan can change. It is never changed: a move makes a new one. */
export interface Sketch {
  pawns: number[];
  /** The city cards that the planning seat can see. */
  hands: number[][];
  agents: number[];
  safehouses: number[];
  teams: Squad[];
  letters: number[];
  goals: Goal[];
  /** The cities of each kind of piece that a plan can move or remove. */
  pieces: Record<PieceKind, number[]>;
  /** PIN's. */
  credit: number;
  actionsLeft: number;
  /** What has been gained that the position does not show. */
  gained: number;
  commands: Command[];
  /** Whether the last command reveals something, so that the plan must stop there. */
  closed: boolean;
}

export function without(list: readonly number[], ...items: number[]): number[] {
  return list.filter((item) => !items.includes(item));
}

/** An escalation is expected halfway through what is left of its pile. */
function turnsLeftFor(
  { piles, escalations, turn }: GhostView,
  { lastTurn, byEscalation }: Objective,
): number {
  if (lastTurn !== undefined) return lastTurn - turn + 1;
  let toCome = (byEscalation ?? Infinity) - escalations;
  let cards = 0;
  for (const { size, armed } of piles) {
    if (armed && --toCome === 0) return 1 + (cards + size / 2) / CARDS_PER_DRAW;
    cards += size;
  }
  return Infinity;
}

function goalsOf({ now, board }: GhostLook): Goal[] {
  return openObjectives(now).map((objective) => {
    const { id, title, task } = objective;
    const possible = objective.targets ? [] : suspects(objective);
    const targets = objective.targets ?? (possible.length === 1 ? possible : []);
    return {
      id,
      title,
      targets: targets.map((city) => indexOf(board, city)),
      suspects: possible.length > 1 ? possible.map((city) => indexOf(board, city)) : [],
      doubt: 1,
      task: task?.kind ?? null,
      deedsLeft: task ? task.needed - task.done : 0,
      venues: (task?.cities ?? []).map((city) => indexOf(board, city)),
      turnsLeft: turnsLeftFor(now, objective),
    };
  });
}

export function sketchOf(look: GhostLook): Sketch {
  const { now, board } = look;
  const indexes = (cards: readonly string[]): number[] =>
    cards.filter((card) => isCity(board, card)).map((card) => indexOf(board, card));
  const credit = now.dossier?.inquiry?.pin?.credit ?? 0;
  return {
    pawns: indexes(now.seats.map(({ city }) => city)),
    hands: now.seats.map(({ hand }) => indexes(hand)),
    agents: board.ids.map((id) => countAt(now.agents, id)),
    safehouses: indexes(now.safehouses),
    teams: now.teams.map(({ affiliation, city }) => ({
      side: AFFILIATIONS.indexOf(affiliation),
      city: indexOf(board, city),
    })),
    letters: indexes(now.letters),
    goals: goalsOf(look),
    pieces: {
      report: tokenCities(look, "report"),
      defector: tokenCities(look, "defector"),
      checkpoint: tokenCities(look, "checkpoint"),
      story: tokenCities(look, "story"),
      ghost: tokenCities(look, credit > 0 ? "pin" : "ghost"),
      informant: tokenCities(look, "informant"),
      inspector: now.modules.includes("inspectors-file") ? tokenCities(look, "inspector") : [],
      pin: tokenCities(look, "pin"),
      exhibit: tokenCities(look, "exhibit"),
      incident: indexes(Object.keys(now.incidents).sort()),
    },
    credit,
    actionsLeft: now.actionsLeft,
    gained: 0,
    commands: [],
    closed: false,
  };
}
