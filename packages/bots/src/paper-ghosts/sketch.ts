import type { Command } from "@feverline/rules/engine/vocabulary";
import { isCity } from "@feverline/rules/map/board";
import { AFFILIATIONS } from "@feverline/rules/paper-ghosts/map";
import { openObjectives, suspects } from "@feverline/rules/paper-ghosts/objectives";
import { countAt, type GhostLook } from "@feverline/rules/paper-ghosts/state";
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
}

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
  pieces: Record<"report" | "defector" | "checkpoint" | "story" | "ghost" | "incident", number[]>;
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
    };
  });
}

export function sketchOf(look: GhostLook): Sketch {
  const { now, board } = look;
  const indexes = (cards: readonly string[]): number[] =>
    cards.filter((card) => isCity(board, card)).map((card) => indexOf(board, card));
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
      ghost: tokenCities(look, "ghost"),
      incident: indexes(Object.keys(now.incidents).sort()),
    },
    actionsLeft: now.actionsLeft,
    gained: 0,
    commands: [],
    closed: false,
  };
}
