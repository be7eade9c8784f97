import type { Game, Plugin } from "boardgame.io";
import { ActivePlayers } from "boardgame.io/core";
import type { Advance, Engine, Report, Setup } from "./engine/game.ts";
import { RefusedError } from "./engine/refusal.ts";
import type { State, View, Viewer } from "./engine/state.ts";
import { type Command, SERVER } from "./engine/vocabulary.ts";
import { MAX_SEATS, MIN_SEATS } from "./play/blank.ts";
import { rapidResponse } from "./rapid-response/game.ts";

/** All that a viewer is sent of a state and the events that led to it. */
export function reportFor<S extends State, V extends View>(
  engine: Engine<S, V, never>,
  { state, events }: Advance<S>,
  viewer: Viewer,
): Report<V> {
  return { view: engine.view(state, viewer), events: engine.filterEvents(state, events, viewer) };
}

/** boardgame.io hands a move `G` as an immer draft, which is slow to read. This hands it the plain one too. */
const plainState: Plugin = {
  name: "plain-state",
  fnWrap:
    (move) =>
    (context, ...args) =>
      move({ ...context, plain: context.G }, ...args),
};

/**
 * An engine as a boardgame.io game. `G` is the state with the last command's events, and a player's `G`
 * is their `{view, events}`. Turn order, prompts and undo are the engine's, so every player is always active.
 * The one move for players is `command`; a refusal is thrown as a `RefusedError`.
 * `serverCommand` is for the server alone: a gateway must never take it from a socket.
 */
export function toBoardgame<S extends State, V extends View, O>(
  engine: Engine<S, V, O>,
  defaultOptions?: O,
): Game<Advance<S>, { plain: Advance<S> }, Setup<O>> {
  function submit(G: Advance<S>, seat: number, command: Command): Advance<S> {
    const outcome = engine.apply(G.state, seat, command);
    if (!outcome.ok) throw new RefusedError(outcome.refusal);
    // immer walks and freezes all of what a move returns, unless its top is frozen already.
    return Object.freeze({ state: outcome.state, events: outcome.events });
  }

  return {
    name: engine.id,
    minPlayers: MIN_SEATS,
    maxPlayers: MAX_SEATS,
    disableUndo: true,
    plugins: [plainState],
    setup({ ctx, random }, setup) {
      if (setup) return engine.setup(setup);
      // boardgame.io's client sets a game up for itself before it has heard from a server.
      if (defaultOptions === undefined) return {} as Advance<S>;
      const runners = ctx.playOrder.map((_id, person) => ({ person, bot: false, host: person === 0 }));
      return engine.setup({ seed: String(random.Number()), runners, options: defaultOptions });
    },
    turn: { activePlayers: ActivePlayers.ALL },
    moves: {
      command: {
        client: false,
        noLimit: true,
        redact: true,
        move: ({ plain, playerID }, command: Command) => submit(plain, Number(playerID), command),
      },
      serverCommand: {
        client: false,
        noLimit: true,
        redact: true,
        move: ({ plain }, command: Command) => submit(plain, SERVER, command),
      },
    },
    endIf: ({ G }) => (G.state?.phase === "over" ? G.state.result : undefined),
    playerView({ G, playerID }) {
      // A client runs this again on a `G` that the server has already filtered.
      if (!G.state) return G;
      return reportFor(engine, G, { seats: playerID ? [Number(playerID)] : [] });
    },
  };
}

export const RapidResponse = toBoardgame(rapidResponse, { epidemics: 4 });
