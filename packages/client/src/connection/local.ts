import type { Advance, Engine } from "@feverline/rules/engine/game";
import type { Refusal } from "@feverline/rules/engine/refusal";
import type { State } from "@feverline/rules/engine/state";
import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import type { Match, MatchState } from "./match.ts";
import { createWatchedMatch } from "./watched.ts";

interface LocalSetup extends Partial<Pick<MatchState, "names" | "options">> {
  engine: Engine;
  start: Advance<State>;
  /** The seats that the player runs. */
  seats: readonly SeatId[];
  /** Lets a tutorial turn down a command that the rules would allow. */
  vet?(seat: SeatId, command: Command): Refusal | undefined;
}

/** The real engine, in the browser. `send` takes commands for any seat, so a script can run the others. */
export function createLocalMatch({ engine, start, seats, vet, ...rest }: LocalSetup): Match {
  const viewer = { seats };
  let { state } = start;
  const log = [{ stateID: 0, events: engine.filterEvents(state, start.events, viewer) }];
  const match = createWatchedMatch({ ...rest, engine, view: engine.view(state, viewer), log });

  function send(seat: SeatId, command: Command): void {
    const veto = vet?.(seat, command);
    const outcome = veto ? ({ ok: false, refusal: veto } as const) : engine.apply(state, seat, command);
    if (!outcome.ok) {
      match.announce({ kind: "refused", refusal: outcome.refusal });
      return;
    }
    state = outcome.state;
    const events = engine.filterEvents(state, outcome.events, viewer);
    const earlier = match.state().log;
    match.show(
      { view: engine.view(state, viewer), log: [...earlier, { stateID: earlier.length, events }] },
      events,
    );
  }

  return { ...match, send, signal: match.hear };
}
