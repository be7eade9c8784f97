import type { Refusal } from "@feverline/rules/engine/refusal";
import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { createLocalMatch } from "../../connection/local.ts";
import type { Match } from "../../connection/match.ts";
import { createStore, type Readable } from "../../connection/store.ts";
import type { Lesson, Move, Step } from "../manifest/lesson.ts";
import { t } from "./messages.ts";

export interface Progress {
  /** Equal to the number of steps once the lesson is done. */
  step: number;
  /** How many of the step's moves have been made. */
  moves: number;
  /** Which of the step's ways those moves follow. */
  way: number;
}

export interface Course extends Readable<Progress> {
  match: Match;
  /** Leaves a step that is only read, or makes the moves that remain of its task. */
  advance(): void;
}

/** These change nothing on the board, so they cannot derail a lesson. */
const HARMLESS: readonly string[] = ["hold", "show"];

function singleSteps(command: Command): Command[] {
  if (command.do === "drive-team") {
    const { via = [], ...drive } = command;
    return [...via, command.to].map((to, place) => ({ ...drive, from: via[place - 1] ?? command.from, to }));
  }
  if (command.do !== "drive") return [command];
  const { via = [], ...drive } = command;
  return [...via, command.to].map((to) => ({ ...drive, to }));
}

function canonical(value: unknown): string {
  return JSON.stringify(Array.isArray(value) ? value.toSorted() : value);
}

function isMove(expected: Move | undefined, seat: SeatId, command: Command): boolean {
  if (expected?.seat !== seat) return false;
  const given: Record<string, unknown> = { ...command };
  const movesAnother = "pawn" in command && !("pawn" in expected.command) && command.pawn !== seat;
  return (
    !movesAnother &&
    Object.entries(expected.command).every(([key, value]) => canonical(given[key]) === canonical(value))
  );
}

function waysOf(step: Step | undefined): (readonly Move[])[] {
  return step?.moves ? [step.moves, ...(step.otherWays ?? [])] : [];
}

/** Runs a lesson from the start of a step, by making the moves of those before it. */
export function createCourse(lesson: Lesson, firstStep = 0): Course {
  const progress = createStore<Progress>({ step: 0, moves: 0, way: 0 });
  const start = lesson.begin();
  const seats = [...start.state.seats.keys()];
  const game = createLocalMatch({ engine: lesson.engine, start, seats, vet });
  /** Where the lesson stood before each move that an undo could take back. */
  const earlier: Progress[] = [];

  /** Which of the step's ways the command goes on with, or -1. */
  function wayOf(seat: SeatId, command: Command): number {
    const { step, moves, way } = progress.state();
    return waysOf(lesson.steps[step]).findIndex(
      (expected, place) =>
        (moves === 0 || place === way) &&
        singleSteps(command).every((part, index) => isMove(expected[moves + index], seat, part)),
    );
  }

  function vet(seat: SeatId, command: Command): Refusal | undefined {
    const current = lesson.steps[progress.state().step];
    if (!current || current.isFree || HARMLESS.includes(command.do)) return undefined;
    if (command.do === "undo" || wayOf(seat, command) >= 0) return undefined;
    return {
      code: "off-lesson",
      message: current.task ? t("offLesson", { task: current.task }) : t("readFirst"),
    };
  }

  function send(seat: SeatId, command: Command): void {
    skipReadingFor(seat, command);
    const before = game.state().view;
    const way = wayOf(seat, command);
    game.send(seat, command);
    const { view } = game.state();
    if (view === before || HARMLESS.includes(command.do)) return;
    const stood = progress.state();
    const isOwnMove = !command.onward && (!before.prompt || command.do === "play");
    const undone = command.do === "undo" ? earlier.pop() : undefined;
    if (command.do !== "undo" && isOwnMove) earlier.push(stood);
    if (undone && way < 0) {
      progress.update(undone);
      return;
    }
    const { step, moves } = stood;
    const current = lesson.steps[step];
    const made = moves + singleSteps(command).length;
    const isDone = current?.isFree ? view.result !== null : made === waysOf(current)[way]?.length;
    progress.update(isDone ? { step: step + 1, moves: 0, way: 0 } : { moves: made, way: Math.max(0, way) });
  }

  /** A player who has guessed what comes next is not made to press Next first. */
  function skipReadingFor(seat: SeatId, command: Command): void {
    const { step } = progress.state();
    const next = lesson.steps.findIndex(({ task }, index) => index >= step && task !== undefined);
    const [first = command] = singleSteps(command);
    const begins = waysOf(lesson.steps[next]).some(([move]) => isMove(move, seat, first));
    if (next > step && begins) progress.update({ step: next });
  }

  function advance(): void {
    const { step, moves, way } = progress.state();
    const current = lesson.steps[step];
    const script = waysOf(current)[way];
    if (script) for (const { seat, command } of script.slice(moves)) send(seat, command);
    else if (current) progress.update({ step: step + 1 });
  }

  for (const _ of lesson.steps.slice(0, firstStep)) advance();
  return { match: { ...game, send }, state: progress.state, subscribe: progress.subscribe, advance };
}
