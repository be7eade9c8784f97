import { world } from "@feverline/rules/map/world";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { itemAt } from "../counting/tables.ts";
import { combine } from "../outbreak/advice.ts";
import { type Outlook, outlookOf, sketchOf } from "../outbreak/model/outlook.ts";
import { CURE_STATES, type Sketch, UNCURED } from "../outbreak/model/sketch.ts";
import { type Line, makeMove, movesOf } from "../outbreak/turn/moves.ts";
import { hasWon } from "../outbreak/value/value.ts";
import { TUNING, weightsFor } from "../outbreak/weights.ts";
import { figuresOf } from "./features.ts";
import { Futures } from "./futures.ts";
import type { NeuralNet } from "./neural-net.ts";

/** The log odds of a game that is as good as over. */
const CERTAIN = 30;
const FOUR_CURES = combine([{ curesWin: true }]);

/** What a `Judge` needs of the active seat's view. */
export function readView(view: OutbreakView): [Outlook, Sketch] {
  const look = { now: view, board: world, rules: rapidResponse.rules(view), seat: view.active };
  const outlook = outlookOf(look, FOUR_CURES, [], weightsFor(TUNING, view));
  return [outlook, sketchOf(outlook, view)];
}

/** Says how likely a game of Rapid Response is to be won, after any way of spending the turn in hand. */
export class Judge {
  private readonly outlook: Outlook;
  private readonly sketch: Sketch;
  private readonly futures: Futures;

  constructor(outlook: Outlook, sketch: Sketch, seed: string, futures: number) {
    this.outlook = outlook;
    this.sketch = sketch;
    this.futures = new Futures(outlook.look.now, seed, futures);
  }

  /** The position at the end of the line, or else how the game has ended there. */
  figuresAfter(line: Line | undefined): Float32Array | "won" | "lost" {
    const { outlook, sketch } = this;
    const mark = sketch.mark();
    for (const move of movesOf(line))
      makeMove(outlook, sketch, itemAt(outlook.crew, outlook.clock.active), move);
    const ended = hasWon(outlook, sketch) ? "won" : outlook.clock.turnsLeft === 0 ? "lost" : undefined;
    const figures = ended ?? this.figures();
    sketch.rewind(mark);
    return figures;
  }

  logOddsAfter(net: NeuralNet, line: Line | undefined): number {
    const figures = this.figuresAfter(line);
    if (typeof figures !== "string") return net.logOdds(figures);
    return figures === "won" ? CERTAIN : -CERTAIN;
  }

  /** The weights vary with the cures found, so a line that finds one is read with others. */
  private figures(): Float32Array {
    const { outlook, sketch } = this;
    const { look } = outlook;
    const toll = this.futures.tollOn(sketch);
    const isAsSeen = STRAINS.every(
      (name, strain) => (sketch.cure(strain) === UNCURED) === (look.now.cures[name] === "none"),
    );
    if (isAsSeen) return figuresOf(outlook, sketch, toll);
    const cures = { ...look.now.cures };
    for (const [strain, name] of STRAINS.entries()) cures[name] = itemAt(CURE_STATES, sketch.cure(strain));
    sketch.memo.forget();
    const figures = figuresOf(
      outlookOf(look, FOUR_CURES, [], weightsFor(TUNING, { ...look.now, cures })),
      sketch,
      toll,
    );
    sketch.memo.forget();
    return figures;
  }
}
