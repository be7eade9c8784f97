import { addAmendedMoves } from "./amended-moves.ts";
import { Draft } from "./draft.ts";
import { addBasicMoves } from "./moves.ts";
import type { Sketch } from "./sketch.ts";
import type { Survey } from "./survey.ts";
import { worthOf } from "./worth.ts";

/** Keeps a plan from padding itself out with moves that gain nothing. */
const COST_OF_A_COMMAND = 0.02;
/** Commands that cost no action could otherwise make a plan as long as they like. */
const MAX_COMMANDS = 6;

export interface Scored {
  sketch: Sketch;
  worth: number;
}

/** Plans that are worth exactly the same are taken to be one plan in two orders. */
function bestDistinct(plans: Scored[], width: number): Scored[] {
  plans.sort((a, b) => b.worth - a.worth);
  return plans
    .filter((plan, index) => Math.abs(plan.worth - (plans[index - 1]?.worth ?? Infinity)) > 1e-9)
    .slice(0, width);
}

/** A beam search over the rest of the turn. It gives the plans that it kept, the best first. */
export function searchTurn(survey: Survey, start: Sketch, width: number): Scored[] {
  let beam: Scored[] = [{ sketch: start, worth: worthOf(survey, start) }];
  const kept = [...beam];
  for (let length = 1; length <= MAX_COMMANDS && beam.length > 0; length++) {
    const longer: Scored[] = [];
    for (const { sketch } of beam) {
      if (sketch.closed || sketch.actionsLeft === 0) continue;
      const draft = new Draft(survey, sketch);
      addBasicMoves(draft);
      addAmendedMoves(draft);
      for (const next of draft.next)
        longer.push({ sketch: next, worth: worthOf(survey, next) - COST_OF_A_COMMAND * length });
    }
    beam = bestDistinct(longer, width);
    kept.push(...beam);
  }
  // The actions that are left after a reveal will be planned afresh, and will earn something.
  const promise = ({ sketch, worth }: Scored): number => worth + (sketch.closed ? sketch.actionsLeft : 0);
  return kept.sort((a, b) => promise(b) - promise(a));
}
