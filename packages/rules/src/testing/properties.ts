import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cloneState } from "../engine/clone.ts";
import { awaited } from "../engine/game.ts";
import { pick, type Rng, seedRng } from "../engine/random.ts";
import type { State, View } from "../engine/state.ts";
import { type Command, SERVER } from "../engine/vocabulary.ts";
import { expectPreviewHolds } from "./previews.ts";
import {
  type Deal,
  deals,
  type GameUnderTest,
  type Move,
  offersTo,
  playAtRandom,
  viewerFor,
} from "./random-play.ts";
import { anyViewer, expectMoveKeepsSecrets, expectViewKeepsSecrets } from "./secrets.ts";
import { isOffered, nearMiss } from "./unoffered.ts";

const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const NEAR_MISSES_PER_MOVE = 6;

/** Far quicker than `toEqual`, which is called only to show a difference. */
function expectSame(actual: unknown, expected: unknown): void {
  if (!isDeepStrictEqual(actual, expected)) expect(actual).toEqual(expected);
}

/** Postgres does not keep the order of an object's keys. */
function reloaded<T>(value: T): T {
  const isObject = (item: unknown) => typeof item === "object" && item !== null && !Array.isArray(item);
  const reverseKeys = (_key: string, item: object) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).reverse()) : item;
  return JSON.parse(JSON.stringify(value, reverseKeys));
}

function undoablePart({
  players: _p,
  shown: _s,
  faceUp: _f,
  promptCount: _c,
  undo: _u,
  prompt,
  ...rest
}: State) {
  return { ...rest, prompt: prompt?.kind };
}

function expectUndoRestores<S extends State>(moves: Move<S>[]): void {
  const restorePoints: S[] = [];
  let unproposed = moves[0].before;
  for (const { before, command, after } of moves) {
    if (before.prompt?.kind !== "consent") unproposed = before;
    const depth = after.undo?.length ?? 0;
    if (command.do === "undo") {
      const point = restorePoints.pop() as S;
      // Nobody may want the window any longer, and then the game runs on from the restored position.
      const ranOn = point.prompt?.kind === "window" && !isDeepStrictEqual(point.players, after.players);
      if (!ranOn) expectSame(undoablePart(after), undoablePart(point));
      expectSame([point.rng, point.playerDeck], [before.rng, before.playerDeck]);
    } else if (depth > restorePoints.length) restorePoints.push(unproposed);
    restorePoints.length = depth;
  }
}

/**
 * Declares the tests that every game must pass, over the same `games` whole games of random play.
 * `PROPERTY_SEED` and `PROPERTY_GAMES` in the environment try other games, and more of them.
 */
export function testProperties<S extends State, V extends View>(
  game: GameUnderTest<S, V>,
  games: number,
): void {
  const { engine } = game;
  const runs = { seed: SEED, numRuns: Number(process.env.PROPERTY_GAMES ?? games) };
  const played = new Map<string, Move<S>[]>();

  function movesOf(deal: Deal): Move<S>[] {
    const key = JSON.stringify(deal);
    if (!played.has(key)) played.set(key, playAtRandom(game, deal));
    return played.get(key) as Move<S>[];
  }

  function property(name: string, check: (moves: Move<S>[], rng: Rng) => void): void {
    const holds = fc.property(deals, (deal) => check(movesOf(deal), seedRng(`${name} ${deal.seed}`)));
    test(name, () => fc.assert(holds, runs));
  }

  test("random play reaches every part of the game", () => {
    const moves = fc.sample(deals, runs).flatMap(movesOf);
    const types = new Set<string>(moves.flatMap(({ events }) => events.map(({ type }) => type)));
    for (const { after } of moves) if (after.result) types.add(after.result.reason);
    const wanted = ["undone", "proposed", "cards-shown", "game-ended", ...game.mustReach];
    expect(wanted.filter((type) => !types.has(type))).toEqual([]);
  });

  property("pieces and cards are conserved", (moves) => {
    for (const { after } of moves) game.expectConserved(after, moves[0].before);
  });

  property("someone can always act, until the game is over", (moves) => {
    for (const { before } of moves) {
      expect(awaited(before).length).toBeGreaterThan(0);
      for (const seat of awaited(before)) expect(offersTo(engine, before, seat).length).toBeGreaterThan(0);
    }
    const { after } = moves[moves.length - 1];
    expect([...after.seats.keys()].flatMap((seat) => offersTo(engine, after, seat))).toEqual([]);
  });

  property("every offered command is accepted", (moves, rng) => {
    for (const { before } of moves) {
      for (const seat of before.seats.keys()) {
        const view = engine.view(before, viewerFor(before, seat));
        const offers = engine.legal(view, seat);
        const refused = offers.filter((command) => engine.check(view, seat, command));
        expectSame(refused, []);
        if (offers.length > 0) expect(engine.apply(before, seat, pick(rng, offers)).ok).toBe(true);
      }
    }
  });

  property("a command that is not offered is refused, and changes nothing", (moves, rng) => {
    const seen: Command[] = moves.flatMap(({ before }) =>
      pick(rng, offersTo(engine, before, awaited(before)[0])),
    );
    for (const { before } of moves) {
      const seat = pick(rng, [...awaited(before), pick(rng, [...before.seats.keys()])]);
      const offers = offersTo(engine, before, seat);
      const state = cloneState(before);
      for (let i = 0; i < NEAR_MISSES_PER_MOVE; i++) {
        const command = nearMiss(i % 2 === 0 && offers.length > 0 ? offers : seen, before, rng);
        if (isOffered(command, seat, offers)) continue;
        if (engine.advance(state, seat, command).ok) expect.fail(`${JSON.stringify(command)} was accepted`);
      }
      expectSame(state, before);
    }
  });

  property("a game reloaded from JSON after every command matches its twin", (moves) => {
    let twin = moves[0].before;
    for (const { seat, command, after, events } of moves) {
      const outcome = engine.advance(reloaded(twin), seat, reloaded(command));
      if (!outcome.ok) throw new Error(`The twin refused ${command.do}: ${outcome.refusal.message}`);
      twin = outcome.state;
      expectSame({ ...twin, undo: twin.undo?.length }, { ...after, undo: after.undo?.length });
      expectSame(outcome.events, events);
    }
  });

  property(
    "states that differ only in what a viewer may not know give that viewer the same bytes",
    (moves, rng) => {
      for (const move of moves) {
        const viewer = anyViewer(move.before, rng);
        expectViewKeepsSecrets(game, move.before, viewer, rng);
        expectMoveKeepsSecrets(game, move, viewer, rng);
      }
    },
  );

  property("undo restores the position, and never crosses a draw or a shuffle", expectUndoRestores);

  property("a prediction is what the viewer is then sent", (moves) => {
    let predictions = 0;
    for (const { before, seat, command, after, events } of moves.filter((move) => move.seat !== SERVER)) {
      const viewer = viewerFor(before, seat);
      const predicted = engine.predict(engine.view(before, viewer), seat, command);
      if (!predicted) continue;
      predictions += 1;
      expectSame(predicted, {
        view: engine.view(after, viewer),
        events: engine.filterEvents(after, events, viewer),
      });
    }
    expect(predictions).toBeGreaterThan(0);
  });

  property("a command costs what its preview said, and can be undone unless that said otherwise", (moves) => {
    for (const move of moves) expectPreviewHolds(engine, move);
  });

  property("a state imagined from a view gives that view", (moves, rng) => {
    for (const { before } of moves) {
      const viewer = anyViewer(before, rng);
      const view = engine.view(before, viewer);
      expectSame(engine.view(engine.imagine(view, rng), viewer), view);
    }
  });
}
