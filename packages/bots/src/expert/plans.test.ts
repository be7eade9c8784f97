import { cloneState } from "@feverline/rules/engine/clone";
import { awaited } from "@feverline/rules/engine/game";
import { world } from "@feverline/rules/map/world";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { expect, test, vi } from "vitest";
import { decide } from "../bot.ts";
import { fastGameOf } from "../fast-model/from-state.ts";
import { FastGame } from "../fast-model/game.ts";
import { combine } from "../outbreak/advice.ts";
import { outlookOf, sketchOf } from "../outbreak/model/outlook.ts";
import { movesOf } from "../outbreak/turn/moves.ts";
import { TUNING, weightsFor } from "../outbreak/weights.ts";
import { botRunners, playOut } from "../simulation/play-out.ts";
import { HURRIED } from "../testing/expert-games.ts";
import { playActions, position, RIME, situationAt, THREE_CURES, withKnownTop } from "../testing/positions.ts";
import { learntPlayer } from "./learnt.ts";
import { followLine } from "./moves.ts";
import { turnPlan } from "./plans.ts";

const TEAMS = [
  ["controller", "clinician", "archivist"],
  ["rigger", "courier", "warden", "sequencer"],
  ["controller", "courier"],
];

function startsOfTurns(characters) {
  const starts = [];
  const options = { epidemics: 4, hands: "open", characters };
  const runners = botRunners(characters.length);
  const dealt = rapidResponse.setup({ seed: `plans/${characters}`, runners, options, undo: false }).state;
  for (const player of dealt.players) player.standingConsent = true;
  playOut(rapidResponse, dealt, "quick", "plans", (_seat, _command, { state }) => {
    if (!state.result && !state.prompt && state.turn !== starts.at(-1)?.turn) starts.push(cloneState(state));
  });
  return starts;
}

function viewOf(state, seat = state.active) {
  return rapidResponse.view(state, { seats: [seat] });
}

/** But for the cases, which the clinician also clears on the way, and which cards pay for a cure. */
function factsOf({ pawns, handSizes, hasLab, cures, stored }) {
  return [pawns, handSizes, hasLab, cures.map(Math.sign), stored].map(String);
}

test("every plan that the expert thinks of can be played on the engine, and ends where it expected", () => {
  const seen = new Set();
  for (const start of TEAMS.flatMap(startsOfTurns)) {
    const view = viewOf(start);
    const look = { now: view, board: world, rules: rapidResponse.rules(view), seat: view.active };
    const outlook = outlookOf(look, combine([{ curesWin: true }]), [], weightsFor(TUNING, view));
    const game = fastGameOf(start);
    for (const candidate of learntPlayer().search.run(game, HURRIED)) {
      const moves = movesOf(candidate.line);
      const state = cloneState(start);
      const discards = moves.filter(({ kind, seat }) => kind === "discard" && seat !== start.active);
      for (const command of turnPlan(outlook, sketchOf(outlook, view), candidate).commands) {
        if (command.do === "end-turn") break;
        expect(rapidResponse.advance(state, start.active, command).refusal).toBeUndefined();
        if (state.result || awaited(state)[0] === start.active) continue;
        const { seat, card } = discards.shift();
        const id = world.ids[card] ?? state.seats[seat].hand.find((held) => !world.byId.has(held));
        rapidResponse.advance(state, seat, { do: "discard", card: id });
      }
      const expected = new FastGame().copyFrom(game);
      followLine(expected, candidate.line);
      expect(factsOf(fastGameOf(state))).toEqual(factsOf(expected));
      for (const move of moves) seen.add(move.leap?.how ?? move.kind);
    }
  }
  const kinds =
    "archive build charter-flight cure direct-flight discard medevac rendezvous share supply-run treat trip";
  expect([...seen].sort().join(" ")).toBe(kinds);
});

test("an expert that has just started makes the choices of one that has thought about the turn so far", async () => {
  const state = startsOfTurns(TEAMS[0])[3];
  const situations = [];
  for (const { turn } = state; state.turn === turn && !state.prompt; ) {
    const situation = { view: viewOf(state), seat: state.active, events: [], seed: "memory" };
    const decision = decide("expert", situation);
    situations.push([structuredClone(situation), decision]);
    rapidResponse.advance(state, state.active, decision.command);
  }
  vi.resetModules();
  const fresh = await import("../bot.ts");
  expect(situations.length).toBeGreaterThan(2);
  for (const [situation, decision] of situations.reverse())
    expect(fresh.decide("expert", situation)).toEqual(decision);
});

test("it treats the city whose card is sure to come up, when an outbreak would lose the game", () => {
  const at = position({
    outbreaks: 7,
    cases: { dublin: { rime: 3 }, "panama-city": { ember: 3 } },
    infectionDeck: ["dublin", "suva"],
    seats: [{ city: "lisbon" }, {}],
  });
  playActions(withKnownTop(at, 2), "expert");
  expect(at.state.cases.dublin?.rime ?? 0).toBeLessThan(3);
});

test("it keeps a whole cure at its hand limit", () => {
  const at = position({
    cures: THREE_CURES,
    seats: [{ city: "suva", hand: [...RIME, "halifax", "winnipeg"] }, {}],
  });
  at.send(0, "end-turn");
  for (let discards = 0; discards < 2; discards++) {
    const { do: name, ...args } = decide("expert", situationAt(at)).command;
    at.send(0, name, args);
  }
  expect(at.state.seats[0].hand).toEqual(expect.arrayContaining(RIME));
});

test("with an early warning it puts off the card that would lose the game", () => {
  const at = position({
    outbreaks: 7,
    cases: { dublin: { rime: 3 } },
    infectionDeck: ["dublin", "suva", "perth", "cebu", "accra", "dakar"],
    seats: [{ hand: ["early-warning"] }, {}],
  });
  at.send(0, "play", { event: "early-warning" });
  expect(decide("expert", situationAt(at)).command.cards.indexOf("dublin")).toBeGreaterThan(1);
});
