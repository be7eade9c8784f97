import { expect } from "vitest";
import { cloneState } from "../engine/clone.ts";
import { pick, type Rng, seedRng, shuffle } from "../engine/random.ts";
import { SPECTATOR, type State, type View, type Viewer } from "../engine/state.ts";
import type { CardId, SeatId } from "../engine/vocabulary.ts";
import { type GameUnderTest, type Move, viewerFor } from "./random-play.ts";

/** To give one of these tells everyone, by its rule, that the hand holds some card of a kind. */
const NEED_A_CARD_IN_HAND = ["answer-rumour"];
const MARKERS = ["epidemic", "escalation"];

/** R10 and R48, said again so that the test does not lean on the code that it tests. */
function maySeeHand({ hands, players }: State, { seats }: Viewer, seat: SeatId): boolean {
  if (hands === "open") return true;
  return seats.length > 0 ? seats.includes(seat) : players.every((player) => player.showSpectators);
}

function cardsInSight(state: State, viewer: Viewer): CardId[] {
  const held = state.seats.flatMap(({ hand }, seat) => (maySeeHand(state, viewer, seat) ? hand : []));
  const shown = viewer.seats.length > 0 || maySeeHand(state, viewer, 0) ? state.shown : (state.faceUp ?? []);
  return [...held, ...shown, ...state.playerDiscard, ...state.playerRemoved];
}

/** Deals the player deck and the hands anew, but for the cards that must stay where they are. */
function redeal(state: State, fixed: readonly CardId[], rng: Rng): void {
  const all = [...state.playerDeck, ...state.seats.flatMap(({ hand }) => hand)];
  const free = all.filter((card) => !fixed.includes(card) && !MARKERS.includes(card));
  const dealt = shuffle(rng, [...free]);
  const swap = (card: CardId) => dealt[free.indexOf(card)] ?? card;
  state.playerDeck = state.playerDeck.map(swap);
  state.justDrawn = state.justDrawn.map(swap);
  for (const seat of state.seats) seat.hand = seat.hand.map(swap);
}

function scramblePrompt(state: State, viewer: Viewer, rng: Rng): void {
  const { prompt } = state;
  if (!prompt || state.hands === "open") return;
  const isOwn = (seat: SeatId) => viewer.seats.includes(seat);
  if (prompt.kind === "window") {
    const others = [...state.seats.keys()].filter((seat) => !isOwn(seat) && pick(rng, [true, false]));
    prompt.seats = [...prompt.seats.filter(isOwn), ...others];
  }
  if (prompt.kind === "arrange" && !prompt.seats.some(isOwn)) prompt.cards.reverse();
  if (prompt.kind === "consent" && ![prompt.by, ...prompt.seats].some((s) => maySeeHand(state, viewer, s))) {
    prompt.command = { do: "end-turn" };
  }
}

function scrambled<S extends State, V extends View>(
  game: GameUnderTest<S, V>,
  state: S,
  viewer: Viewer,
  rng: Rng,
) {
  const twin = cloneState(state);
  redeal(twin, cardsInSight(state, viewer), rng);
  shuffle(rng, twin.playerDeck);
  twin.rng = seedRng("another seed");
  twin.steps = [];
  twin.undo = state.undo?.map(() => []) ?? null;
  for (const [seat, player] of twin.players.entries()) {
    if (viewer.seats.includes(seat)) continue;
    player.windows = pick(rng, ["always", "key", "never"] as const);
    player.stopOnce = pick(rng, [true, false]);
  }
  scramblePrompt(twin, viewer, rng);
  game.scramble(twin, viewer, rng);
  return twin;
}

export function anyViewer(state: State, rng: Rng): Viewer {
  return pick(rng, [SPECTATOR, ...state.seats.map((_seat, seat) => viewerFor(state, seat))]);
}

export function expectViewKeepsSecrets<S extends State, V extends View>(
  game: GameUnderTest<S, V>,
  state: S,
  viewer: Viewer,
  rng: Rng,
): void {
  const bytes = (of: S) => JSON.stringify(game.engine.view(of, viewer));
  expect(bytes(scrambled(game, state, viewer, rng))).toBe(bytes(state));
}

function openWindow({ prompt }: State): string | undefined {
  return prompt?.kind === "window" ? prompt.window : undefined;
}

/** The same move, made where the cards that stay hidden are other cards, tells the viewer the same. */
export function expectMoveKeepsSecrets<S extends State, V extends View>(
  { engine }: GameUnderTest<S, V>,
  { before, seat, command, after, events }: Move<S>,
  viewer: Viewer,
  rng: Rng,
): void {
  // An undo's patch names the cards of the true deal.
  if (command.do === "undo") return;
  const proposal = before.prompt?.kind === "consent" ? before.prompt.command : null;
  const named = [command, proposal ?? {}].flatMap((given) => Object.values(given).flat()) as CardId[];
  // A proposed charter flight rests on the card of a pawn's city, which it does not name.
  const fares = after.prompt?.kind === "consent" ? before.seats.map(({ city }) => city) : [];
  const proof = NEED_A_CARD_IN_HAND.includes(command.do) ? before.seats[seat].hand : [];
  const twin = cloneState(before);
  redeal(
    twin,
    [...proof, ...cardsInSight(before, viewer), ...cardsInSight(after, viewer), ...named, ...fares],
    rng,
  );
  const outcome = engine.apply(twin, seat, command);
  if (!outcome.ok)
    throw new Error(`${JSON.stringify(command)} rests on a hidden card: ${outcome.refusal.code}`);
  // R45's one exception: whether a window opens tells that someone holds a card playable in it.
  if (openWindow(outcome.state) !== openWindow(after)) return;
  const bytes = (state: S, told: typeof events) =>
    JSON.stringify([engine.view(state, viewer), engine.filterEvents(state, told, viewer)]);
  expect(bytes(outcome.state, outcome.events)).toBe(bytes(after, events));
}
