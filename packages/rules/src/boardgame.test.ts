import { Client } from "boardgame.io/client";
import { CreateGameReducer, InitializeGame } from "boardgame.io/internal";
import { expect, test } from "vitest";
import { RapidResponse } from "./boardgame.ts";
import { awaited } from "./engine/game.ts";
import { RefusedError } from "./engine/refusal.ts";
import { rapidResponse } from "./rapid-response/game.ts";

const runners = [0, 1].map((person) => ({ person, bot: false, host: person === 0 }));
const setup = { seed: "boardgame", runners, options: { epidemics: 5 as const } };
const reduce = CreateGameReducer({ game: RapidResponse });
const start = () => InitializeGame({ game: RapidResponse, numPlayers: 2, setupData: setup });

function move(match, seat: number, command: object, type = "command") {
  return reduce(match, { type: "MAKE_MOVE", payload: { type, args: [command], playerID: String(seat) } });
}

test("a game played through boardgame.io matches the engine's, and ends with it", () => {
  let match = start();
  let { state } = rapidResponse.setup(setup);
  while (state.phase !== "over") {
    expect(match.ctx.gameover).toBeUndefined();
    const [seat] = awaited(state);
    const [command] = rapidResponse.legal(rapidResponse.view(state, { seats: [seat] }), seat);
    ({ state } = rapidResponse.apply(state, seat, command));
    match = move(match, seat, command);
  }
  expect(match.G.state).toEqual(state);
  expect(match.ctx.gameover).toEqual(state.result);
});

test("a refusal is thrown, and a seat cannot give the server's commands", () => {
  const match = start();
  expect(() => move(match, 1 - match.G.state.active, { do: "end-turn" })).toThrow(RefusedError);
  expect(() => move(match, 0, { do: "concede" })).toThrow(RefusedError);
  expect(move(match, 0, { do: "concede" }, "serverCommand").ctx.gameover.reason).toBe("conceded");
});

test("boardgame.io shows a player their view and events, and a spectator no hand", () => {
  const { G, ctx } = start();
  const shown = (playerID: string | null) => RapidResponse.playerView({ G, ctx, playerID });
  expect(Object.keys(shown("0"))).toEqual(["view", "events"]);
  expect(shown("0").view.seats.map(({ hand }) => hand.length)).toEqual([4, 0]);
  expect(shown(null).view.seats.map(({ hand }) => hand.length)).toEqual([0, 0]);
});

test("boardgame.io's own client can set a game up and move in it", () => {
  const client = Client({ game: RapidResponse, numPlayers: 3, debug: false });
  const { active } = client.getState().G.view;
  client.updatePlayerID(String(active));
  client.moves.command({ do: "drive", to: "halifax" });
  expect(client.getState().G.view.seats[active].city).toBe("halifax");
});
