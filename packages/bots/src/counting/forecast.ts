import type { Pile } from "@feverline/rules/engine/state";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import type { KnownDeck } from "@feverline/rules/play/layers";
import { CARDS_PER_DRAW } from "@feverline/rules/play/player-deck";
import { at, itemAt } from "./tables.ts";

/** What drives an infection or threat deck. A marker is an epidemic or an escalation. */
export interface Pace {
  piles: readonly Pile[];
  /** Whether this turn's player cards have been drawn already. */
  drawn: boolean;
  /** How many turns to look at, this one included. */
  turns: number;
  /** How many cards are revealed in a turn (0 is this one), once this many more markers have come. */
  cardsIn(turn: number, markers: number): number;
}

/** Cards that lie in the same layer have the same future, so it is worked out once for each group. */
export interface Forecast {
  groupOf(city: CityId): number;
  /** By group and turn: the chance that a card is revealed from the top. */
  fromTop: Float64Array[];
  /** By turn: the chance that a given card of the group `UNSEEN` is revealed from the bottom. */
  fromBottom: Float64Array;
}

const OUT_OF_PLAY = 0;
const DISCARDED = 1;
export const UNSEEN = 2;
const FIRST_LAYER = 3;
/** Its multiples spread evenly between 0 and 1. */
const GOLDEN_RATIO = 0.618034;

/** `share` is, by group, the chance that a given card is in the stack. */
interface Stack {
  size: number;
  share: number[];
}

interface Schedule {
  chance: number;
  markerTurns: number[];
}

/** Every turn in which the next marker can come, each with one likely timing of the later ones. */
function schedules({ piles, drawn }: Pace): Schedule[] {
  const armed: { start: number; size: number }[] = [];
  let start = drawn ? CARDS_PER_DRAW : 0;
  for (const pile of piles) {
    if (pile.armed) armed.push({ start, size: pile.size });
    start += pile.size;
  }
  const [next, ...later] = armed;
  if (!next) return [{ chance: 1, markerTurns: [] }];
  const all: Schedule[] = [];
  for (let place = next.start; place < next.start + next.size; place++) {
    const turn = Math.floor(place / CARDS_PER_DRAW);
    const latest = all.at(-1);
    if (latest?.markerTurns[0] === turn) {
      latest.chance += 1 / next.size;
      continue;
    }
    const depth = (0.5 + all.length * GOLDEN_RATIO) % 1;
    const rest = later.map((pile) => Math.floor((pile.start + depth * pile.size) / CARDS_PER_DRAW));
    all.push({ chance: 1 / next.size, markerTurns: [turn, ...rest] });
  }
  return all;
}

function stackOf(size: number, groups: number, group: number, unseenShare: number): Stack {
  const share: number[] = [];
  for (let each = 0; each < groups; each++)
    share.push(each === group ? 1 : each === UNSEEN ? unseenShare : 0);
  return { size, share };
}

/** Bottom first, so that the top can be pushed and popped. */
function stacksOf({ layers, size }: KnownDeck, unseen: number): Stack[] {
  const groups = FIRST_LAYER + layers.length;
  const known = layers.map((layer, index) =>
    stackOf(layer.size, groups, FIRST_LAYER + index, (layer.size - layer.cards.length) / unseen),
  );
  const below = size - layers.reduce((sum, layer) => sum + layer.size, 0);
  return [stackOf(below, groups, -1, below / unseen), ...known.reverse()];
}

/** Moves cards to the discard, and reports each group's chance of being among them. */
function reveal(
  stack: Stack,
  count: number,
  discard: Stack,
  note: (group: number, chance: number) => void,
): void {
  if (count === 0) return;
  for (let group = DISCARDED; group < stack.share.length; group++) {
    const chance = (itemAt(stack.share, group) * count) / stack.size;
    stack.share[group] = itemAt(stack.share, group) - chance;
    discard.share[group] = itemAt(discard.share, group) + chance;
    note(group, chance);
  }
  stack.size -= count;
  discard.size += count;
}

function follow(schedule: Schedule, stacks: Stack[], discarded: number, pace: Pace, out: Forecast): void {
  const groups = out.fromTop.length;
  let discard = stackOf(discarded, groups, DISCARDED, 0);
  let markers = 0;
  let turn = 0;
  const noteTop = (group: number, chance: number): void => {
    const row = itemAt(out.fromTop, group);
    row[turn] = at(row, turn) + schedule.chance * chance;
  };
  const noteBottom = (group: number, chance: number): void => {
    if (group === UNSEEN) out.fromBottom[turn] = at(out.fromBottom, turn) + schedule.chance * chance;
  };
  for (; turn < pace.turns; turn++) {
    for (; schedule.markerTurns[markers] === turn; markers++) {
      const bottom = stacks.find(({ size }) => size > 0);
      if (bottom) reveal(bottom, 1, discard, noteBottom);
      stacks.push(discard);
      discard = stackOf(0, groups, -1, 0);
    }
    let left = pace.cardsIn(turn, markers);
    for (let top = stacks.at(-1); top && left > 0; top = stacks.at(-1)) {
      const count = Math.min(left, top.size);
      reveal(top, count, discard, noteTop);
      left -= count;
      if (top.size === 0) stacks.pop();
    }
  }
}

/** When each card of a layered deck is likely to come up, as a person who counts cards could work out. */
export function forecast(deck: KnownDeck, discard: readonly CityId[], pace: Pace): Forecast {
  const groups = new Map<CityId, number>();
  for (const city of deck.elsewhere) groups.set(city, OUT_OF_PLAY);
  for (const city of discard) groups.set(city, DISCARDED);
  deck.layers.forEach(({ cards }, index) => {
    for (const city of cards) groups.set(city, FIRST_LAYER + index);
  });
  const unseen = Math.max(1, deck.all.length - groups.size);
  const out: Forecast = {
    groupOf: (city) => groups.get(city) ?? UNSEEN,
    fromTop: Array.from({ length: FIRST_LAYER + deck.layers.length }, () => new Float64Array(pace.turns)),
    fromBottom: new Float64Array(pace.turns),
  };
  for (const schedule of schedules(pace)) follow(schedule, stacksOf(deck, unseen), discard.length, pace, out);
  return out;
}
