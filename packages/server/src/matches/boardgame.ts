import { toBoardgame } from "@feverline/rules/boardgame";
import type { Advance, Engine } from "@feverline/rules/engine/game";
import type { State } from "@feverline/rules/engine/state";
import { type Command, SERVER } from "@feverline/rules/engine/vocabulary";
import type { State as BoardgameState, Ctx, Game, StorageAPI } from "boardgame.io";
import { InitializeGame, ProcessGameConfig } from "boardgame.io/internal";
import { Master } from "boardgame.io/master";

type Envelope = BoardgameState<Advance<State>>;

const SILENT_TRANSPORT = { send: () => undefined, sendAll: () => undefined };
const SYNCHRONOUS_STORAGE = 0;

/**
 * Has boardgame.io's `Master` work out each next state, and nothing else: it is given a scratch store and no
 * sockets. Turns are the engine's, so the framework's own part of the state never matters and is not stored.
 */
export class BoardgameAdapter {
  private readonly game: ReturnType<typeof ProcessGameConfig>;
  private readonly envelopes = new Map<number, Envelope>();

  constructor(engine: Engine) {
    this.game = ProcessGameConfig(toBoardgame(engine) as unknown as Game);
  }

  context(seatCount: number): Ctx {
    return this.envelope(seatCount).ctx;
  }

  /** Rejects with a `RefusedError`, or with whatever a faulty rule throws. */
  async move(state: State, seat: number, command: Command): Promise<Advance<State>> {
    const before: Envelope = { ...this.envelope(state.seats.length), G: { state, events: [] } };
    let after: Envelope | undefined;
    const scratch = {
      type: () => SYNCHRONOUS_STORAGE,
      fetch: () => ({ state: before }),
      setState: (_matchId: string, next: Envelope) => {
        after = next;
      },
    } as unknown as StorageAPI.Sync;
    const playerID = String(Math.max(seat, 0));
    const payload = {
      type: seat === SERVER ? "serverCommand" : "command",
      args: [command],
      playerID,
      credentials: "",
    };
    const master = new Master(this.game, scratch, SILENT_TRANSPORT);
    await master.onUpdate({ type: "MAKE_MOVE", payload }, before._stateID, "", playerID);
    if (!after || after._stateID === before._stateID) throw new Error("boardgame.io did not make the move");
    return after.G;
  }

  private envelope(numPlayers: number): Envelope {
    const envelope = this.envelopes.get(numPlayers) ?? InitializeGame({ game: this.game, numPlayers });
    this.envelopes.set(numPlayers, envelope);
    return envelope;
  }
}
