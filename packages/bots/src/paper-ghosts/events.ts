import { playerAt } from "@feverline/rules/engine/state";
import type { CommandOf } from "@feverline/rules/engine/vocabulary";
import { AFFILIATIONS } from "@feverline/rules/paper-ghosts/map";
import { threatLevel } from "@feverline/rules/paper-ghosts/state";
import { itemAt } from "../counting/tables.ts";
import { type Sketch, without } from "./sketch.ts";
import { indexOf, type Survey } from "./survey.ts";
import { worthOf } from "./worth.ts";

type Played = CommandOf<"play">;

/** The position after an event that moves pieces or cards, or `undefined` for any other. */
function after({ look }: Survey, sketch: Sketch, command: Played): Sketch | undefined {
  const at = (city: string | undefined): number => (city === undefined ? -1 : indexOf(look.board, city));
  const { pawn = look.seat } = command;
  switch (command.event) {
    case "sleeper-train":
      // People are not asked to move for a bot's convenience.
      if (pawn !== look.seat && !playerAt(look.now, pawn).bot) return sketch;
      return { ...sketch, pawns: sketch.pawns.with(pawn, at(command.to)) };
    case "vacant-flat":
      return { ...sketch, safehouses: [...without(sketch.safehouses, at(command.from)), at(command.city)] };
    case "recall-telegram":
      return { ...sketch, agents: sketch.agents.with(at(command.city), 0) };
    case "left-luggage":
      return {
        ...sketch,
        hands: sketch.hands.with(look.seat, [...itemAt(sketch.hands, look.seat), at(command.card)]),
      };
    case "touring-orchestra": {
      const index = sketch.teams.findIndex(
        ({ side, city }) => AFFILIATIONS[side] === command.option && city === at(command.from),
      );
      return {
        ...sketch,
        teams: sketch.teams.with(index, { ...itemAt(sketch.teams, index), city: at(command.to) }),
      };
    }
    default:
      return undefined;
  }
}

/** What the events that a sketch cannot show are reckoned to gain just now. */
function ruleOfThumb({ look, danger, weights }: Survey, sketch: Sketch, command: Played): number {
  const { now, board } = look;
  const window = now.prompt?.kind === "window" ? now.prompt.window : null;
  const justEscalated = window === "before-infection" && now.threatDiscard.length === 0;
  const ripeIf = (good: boolean): number => (good ? 2 * weights.event : 1);
  switch (command.event) {
    case "bank-holiday":
      return ripeIf(danger.dire || justEscalated || threatLevel(now.escalations) > 2);
    case "steamed-envelope":
      return ripeIf(justEscalated);
    case "power-cut":
      return ripeIf(window === "before-surveillance");
    case "overtime":
      return ripeIf(now.active === look.seat && now.turn > now.seats.length);
    case "tip-off":
      return ripeIf(sketch.goals.some(({ suspects }) => suspects.length === 2));
    case "official-denial":
      return danger.incident * 0.7;
    case "misfiled":
      return 2 * itemAt(sketch.agents, indexOf(board, command.card ?? board.headquarters));
    default:
      return 0;
  }
}

/** Of the events that the seat can play now, the one that gains most. */
export function bestEvent(
  survey: Survey,
  sketch: Sketch,
  plays: readonly Played[],
): { command: Played; gain: number } | undefined {
  if (plays.length === 0) return undefined;
  const before = worthOf(survey, sketch);
  let best: { command: Played; gain: number } | undefined;
  for (const command of plays) {
    const next = after(survey, sketch, command);
    const gain = next ? worthOf(survey, next) - before : ruleOfThumb(survey, sketch, command);
    if (!best || gain > best.gain) best = { command, gain };
  }
  return best;
}
