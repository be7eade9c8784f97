import { awaited, type Engine } from "@feverline/rules/engine/game";
import type { State } from "@feverline/rules/engine/state";
import type { Deal } from "../matches/games.ts";
import { RAPID_RESPONSE } from "../matches/games.ts";
import type { RunningServer } from "../start.ts";
import type { Connection } from "./visitor.ts";

/** A fixed deal in which seat 0 starts in Atlanta, changed as a test needs. */
export function dealt(change: (state: State) => void = () => undefined): Deal {
  return ({ engine, setup }) => {
    const options = {
      ...(setup.options as object),
      characters: ["sequencer", "courier", "archivist", "rigger"].slice(0, setup.runners.length),
    };
    const first = engine.setup({ ...setup, seed: "a fixed deal", options });
    first.state.active = 0;
    change(first.state);
    return first;
  };
}

/** Seat 1 holds an event and asks for every window, so one opens when seat 0 ends its turn. */
export const WITH_WINDOW: Deal = dealt((state) => {
  const notCurfew = (card: string): boolean => card !== "curfew";
  state.playerDeck = state.playerDeck.filter(notCurfew);
  for (const seat of state.seats) seat.hand = seat.hand.filter(notCurfew);
  state.seats[1]?.hand.push("curfew");
  for (const [seat, player] of state.players.entries()) player.windows = seat === 1 ? "always" : "never";
});

export const END_TURN = { do: "end-turn" };
export const TO_HALIFAX = { do: "drive", to: "halifax" };
export const TO_ATLANTA = { do: "drive", to: "atlanta" };

export async function storedState(
  { services }: RunningServer,
  tableId: string,
): Promise<State & { stateId: number }> {
  const row = await services.db
    .selectFrom("matches")
    .selectAll()
    .where("table_id", "=", tableId)
    .executeTakeFirstOrThrow();
  return { ...JSON.parse(row.snapshot), stateId: row.state_id };
}

/** Ends every turn at once and answers every prompt, which soon loses the game. */
export async function playUntil(
  sockets: readonly Connection[],
  done: () => boolean,
  engine: Engine = RAPID_RESPONSE.engine,
): Promise<void> {
  while (!done()) {
    const turns = sockets.flatMap((socket) =>
      awaited(socket.view)
        .filter((seat) => socket.view.you.includes(seat))
        .map((seat) => ({ socket, seat })),
    );
    const [turn] = turns;
    if (!turn) throw new Error("The table waits for none of these sockets");
    const { socket, seat } = turn;
    const { prompt } = socket.view;
    await socket.play(seat, prompt ? { ...engine.legal(socket.view, seat)[0], prompt: prompt.id } : END_TURN);
    await Promise.all(sockets.map((other) => other.reach(socket.stateId)));
  }
}

export function playToTheEnd(sockets: readonly Connection[], engine?: Engine): Promise<void> {
  return playUntil(sockets, () => sockets.every(({ view }) => view.phase === "over"), engine);
}
