import { randomIndex } from "@feverline/rules/engine/random";
import { CASES_PER_CITY, infectionRate, OUTBREAK_LIMIT } from "@feverline/rules/outbreak/state";
import { CARDS_PER_DRAW } from "@feverline/rules/play/player-deck";
import { ERADICATED, UNCURED } from "../outbreak/model/sketch.ts";
import {
  byteAt,
  CITIES,
  DRIVES,
  EPIDEMIC,
  type FastGame,
  LOST_TO_CARDS,
  LOST_TO_CASES,
  LOST_TO_OUTBREAKS,
  neighboursOf,
  PLAYING,
  STRAIN_OF,
} from "./game.ts";
import { countUnseen, gainCard } from "./hands.ts";

/** Working space: the cities of the chain that is resolving, in the order in which they break out. */
const chain = new Int8Array(CITIES);

export function isShielded(game: FastGame, city: number, strain: number): boolean {
  const cure = byteAt(game.cures, strain);
  if (cure === ERADICATED) return true;
  if (game.warden >= 0 && byteAt(DRIVES, byteAt(game.pawns, game.warden) * CITIES + city) <= 1) return true;
  return cure !== UNCURED && game.clinician >= 0 && game.pawns[game.clinician] === city;
}

/** Places what fits, and says whether there was more. */
function overflows(game: FastGame, city: number, strain: number, count: number): boolean {
  if (isShielded(game, city, strain)) return false;
  const had = byteAt(game.cases, city * 4 + strain);
  const supply = byteAt(game.supply, strain);
  const needed = Math.min(count, CASES_PER_CITY - had);
  const placed = Math.min(needed, supply);
  game.cases[city * 4 + strain] = had + placed;
  game.supply[strain] = supply - placed;
  if (placed < needed) game.result = LOST_TO_CASES;
  return placed === needed && needed < count;
}

function isQueued(city: number, length: number): boolean {
  for (let place = 0; place < length; place++) if (chain[place] === city) return true;
  return false;
}

/** R27, R28 and R30: one infection card, with every outbreak that it causes. */
function resolveCard(game: FastGame, city: number, count: number): void {
  const strain = byteAt(STRAIN_OF, city);
  game.infectionDiscard[game.infectionDiscards++] = city;
  if (!overflows(game, city, strain, count)) return;
  chain[0] = city;
  for (let next = 0, length = 1; next < length && game.result === PLAYING; next++) {
    if (++game.outbreaks >= OUTBREAK_LIMIT) game.result = LOST_TO_OUTBREAKS;
    const neighbours = neighboursOf(byteAt(chain, next));
    for (let route = 0; route < neighbours.length && game.result === PLAYING; route++) {
      const neighbour = byteAt(neighbours, route);
      if (overflows(game, neighbour, strain, 1) && !isQueued(neighbour, length)) chain[length++] = neighbour;
    }
  }
}

/** Shuffles the cards from `bottom` up to `top` as the engine would, which counts from the top. */
export function shuffleStretch(game: FastGame, deck: Int8Array, bottom: number, top: number): void {
  for (let place = bottom; place < top - 1; place++) {
    const other = top - 1 - randomIndex(game.rng, top - place);
    const held = byteAt(deck, place);
    deck[place] = byteAt(deck, other);
    deck[other] = held;
  }
}

export function shuffleDiscardOnTop(game: FastGame): void {
  const start = game.infectionTop;
  game.layers++;
  for (let place = 0; place < game.infectionDiscards; place++) {
    const card = byteAt(game.infectionDiscard, place);
    game.infectionDeck[game.infectionTop++] = card;
    game.layerOf[card] = game.layers;
  }
  game.infectionDiscards = 0;
  shuffleStretch(game, game.infectionDeck, start, game.infectionTop);
}

/** R26: an empty deck is made again from the discard. */
function hasInfectionCard(game: FastGame): boolean {
  if (game.infectionTop === game.infectionBottom) shuffleDiscardOnTop(game);
  return game.infectionTop > game.infectionBottom;
}

/** R22 to R24. `midEpidemic` is the window before each shuffle. */
export function draw(game: FastGame, midEpidemic?: (game: FastGame) => void): void {
  game.actionsLeft = 0;
  game.drawn = true;
  if (game.playerCards < CARDS_PER_DRAW) {
    game.result = LOST_TO_CARDS;
    return;
  }
  let epidemics = 0;
  for (let count = 0; count < CARDS_PER_DRAW; count++) {
    const card = byteAt(game.playerDeck, --game.playerCards);
    if (card === EPIDEMIC) epidemics++;
    else gainCard(game, game.active, card);
    countUnseen(game, card, -1);
  }
  for (; epidemics > 0 && game.result === PLAYING; epidemics--) {
    game.epidemics++;
    if (hasInfectionCard(game))
      resolveCard(game, byteAt(game.infectionDeck, game.infectionBottom++), CASES_PER_CITY);
    if (game.result !== PLAYING) return;
    midEpidemic?.(game);
    shuffleDiscardOnTop(game);
  }
}

/** R26 and R33. */
export function infect(game: FastGame): void {
  const cards = game.skipInfection ? 0 : infectionRate(game.epidemics);
  game.skipInfection = false;
  for (let card = 0; card < cards && game.result === PLAYING; card++) {
    if (hasInfectionCard(game)) resolveCard(game, byteAt(game.infectionDeck, --game.infectionTop), 1);
  }
}
