import { remove } from "../engine/lists.ts";
import { type Rng, shuffle } from "../engine/random.ts";
import type { CityId } from "../engine/vocabulary.ts";

/**
 * What a card counter knows of a stretch of the infection or threat deck: it is `size` cards deep and holds
 * `cards`, in an unknown order. The rest of it, and all below the last layer, are cards not yet seen.
 */
export interface Layer {
  size: number;
  /** In order of id. */
  cards: CityId[];
}

export function stackLayer(layers: Layer[], cards: readonly CityId[]): void {
  if (cards.length > 0) layers.unshift({ size: cards.length, cards: cards.toSorted() });
}

function drawFrom(layers: Layer[], index: number, card: CityId): void {
  const layer = layers[index];
  if (!layer) return;
  layer.size -= 1;
  remove(layer.cards, card);
  if (layer.size === 0) layers.splice(index, 1);
}

export function noteTopCard(layers: Layer[], card: CityId): void {
  drawFrom(layers, 0, card);
}

/** `deckSize` is the deck's size before the card was drawn. */
export function noteBottomCard(layers: Layer[], card: CityId, deckSize: number): void {
  if (depthOf(layers) === deckSize) drawFrom(layers, layers.length - 1, card);
}

function depthOf(layers: readonly Layer[]): number {
  return layers.reduce((sum, { size }) => sum + size, 0);
}

/** What is still known once the top `count` cards have been put in an order that was not seen. */
export function blurTop(layers: readonly Layer[], count: number): Layer[] {
  const rest = layers.map(({ size, cards }) => ({ size, cards: [...cards] }));
  const top: Layer = { size: 0, cards: [] };
  while (top.size < count) {
    const next = rest.shift() ?? { size: count - top.size, cards: [] };
    top.size += next.size;
    top.cards.push(...next.cards);
  }
  top.cards.sort();
  return [top, ...rest];
}

/** What is known once the top cards have been seen, in this order. */
export function revealTop(layers: readonly Layer[], top: readonly CityId[]): Layer[] {
  const rest = blurTop(layers, top.length);
  for (const card of top) noteTopCard(rest, card);
  return [...top.map((card) => ({ size: 1, cards: [card] })), ...rest];
}

/** The cities in no layer and not `elsewhere`. */
function unseenOf(layers: readonly Layer[], all: readonly CityId[], elsewhere: readonly CityId[]): CityId[] {
  const placed = new Set([...elsewhere, ...layers.flatMap(({ cards }) => cards)]);
  return all.filter((city) => !placed.has(city));
}

export interface KnownDeck {
  layers: readonly Layer[];
  size: number;
  /** Every card of this kind. */
  all: readonly CityId[];
  /** Those known not to be in the deck. */
  elsewhere: readonly CityId[];
}

/** A deck, top first, that agrees with what is known. */
export function imagineLayeredDeck({ layers, size, all, elsewhere }: KnownDeck, rng: Rng): CityId[] {
  const unseen = shuffle(rng, unseenOf(layers, all, elsewhere));
  const top = layers.flatMap((layer) =>
    shuffle(rng, [...layer.cards, ...unseen.splice(0, layer.size - layer.cards.length)]),
  );
  return [...top, ...unseen.slice(0, size - top.length)];
}

/** Each city's chance of being among the next `count` cards. Cities with none are left out. */
export function drawChances({ layers, size, all, elsewhere }: KnownDeck, count: number): Map<CityId, number> {
  const chances = new Map<CityId, number>();
  let toDraw = Math.min(count, size);
  let unseenDrawn = 0;
  for (const layer of layers) {
    if (toDraw === 0) break;
    const taken = Math.min(toDraw, layer.size);
    for (const card of layer.cards) chances.set(card, taken / layer.size);
    unseenDrawn += (taken * (layer.size - layer.cards.length)) / layer.size;
    toDraw -= taken;
  }
  unseenDrawn += toDraw;
  const unseen = unseenDrawn > 0 ? unseenOf(layers, all, elsewhere) : [];
  for (const card of unseen) chances.set(card, unseenDrawn / unseen.length);
  return chances;
}
