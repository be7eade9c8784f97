import { clone } from "@feverline/rules/engine/clone";
import type { State } from "@feverline/rules/engine/state";
import type { OutbreakState } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { equal } from "../basics/diff.ts";
import { problem } from "../basics/problems.ts";
import { openingState } from "../matches/openings.ts";
import { statesOf } from "../matches/past.ts";
import type { Db } from "../storage/schema.ts";
import type { TableRecord } from "../tables/record.ts";

/** Far more commands than come between two moments with no prompt open. */
const LOOK_BACK = 500;

/** Without what history leaves out, or what depends on that. */
function asRecorded(state: State): object {
  return { ...state, undo: null, steps: [], sealedBy: null };
}

/**
 * A state of a stored game, fit to be played on. History leaves out the steps that wait behind a prompt, so those are
 * found by giving the commands again from the last state with no prompt. If one now leads anywhere but where it
 * did, the state before it stands in.
 */
export async function momentOf(db: Db, table: TableRecord, stateId: number): Promise<OutbreakState> {
  let moment: OutbreakState | undefined;
  let isInStep = false;
  for await (const past of statesOf(db, table.id, Math.max(0, stateId - LOOK_BACK))) {
    if (!past.state.prompt) {
      moment = { ...clone(past.state as OutbreakState), undo: [] };
      isInStep = true;
    } else if (!past.command) {
      // The opening was stored before anyone sat down.
      const opening = (await openingState(db, table.id)) as OutbreakState | undefined;
      const { players, prompt } = clone(past.state);
      moment = opening && { ...opening, players, prompt };
      isInStep = true;
    } else if (moment && isInStep) {
      const outcome = rapidResponse.apply(moment, past.seat, past.command);
      isInStep = outcome.ok && equal(asRecorded(outcome.state), asRecorded(past.state));
      if (outcome.ok && isInStep) moment = outcome.state;
    }
    if (past.stateId < stateId) continue;
    if (past.state.result) throw problem("conflict", "The game had ended by then. Choose an earlier moment.");
    if (moment) return moment;
    break;
  }
  throw problem("not-found", "The game has no such moment.");
}
