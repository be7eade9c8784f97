import { world } from "@feverline/rules/map/world";
import { casesAt, type OutbreakState } from "@feverline/rules/outbreak/state";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import { CURE_STATES, NOBODY } from "../outbreak/model/sketch.ts";
import { ABILITIES, CARD_IDS, CITIES, FastGame, surveyLabs } from "./game.ts";
import { countUnseen, gainCard } from "./hands.ts";

const NUMBERS = new Map(CARD_IDS.map((id, number) => [id, number]));

export function numberOf(id: string): number {
  const number = NUMBERS.get(id);
  if (number === undefined) throw new RangeError(`Rapid Response has no card called ${id}`);
  return number;
}

/** Gives how many there are. */
function stack(table: Int8Array, topFirst: readonly string[]): number {
  table.set(topFirst.map(numberOf).reverse());
  return topFirst.length;
}

function countCards(game: FastGame, { piles, playerDeck, infectionLayers }: OutbreakState): void {
  let top = game.playerCards;
  for (const [pile, { size }] of piles.entries()) {
    game.pileAt.fill(pile, top - size, top);
    top -= size;
  }
  for (const card of playerDeck.map(numberOf)) countUnseen(game, card, 1);
  game.layers = infectionLayers.length;
  top = game.infectionTop;
  for (const [depth, { size }] of infectionLayers.entries()) {
    for (const card of game.infectionDeck.subarray(top - size, top)) game.layerOf[card] = game.layers - depth;
    top -= size;
  }
}

/** A state of Rapid Response in its action phase or after the draw. Whatever is resolving is left out. */
export function fastGameOf(state: OutbreakState): FastGame {
  const game = new FastGame();
  STRAINS.forEach((name, strain) => {
    game.supply[strain] = state.supply[name];
    game.cures[strain] = CURE_STATES.indexOf(state.cures[name]);
    for (const { id, index } of world.cities) game.cases[index * 4 + strain] = casesAt(state, id, name);
  });
  for (const ability of ABILITIES)
    game[ability] = state.seats.findIndex(({ traits }) => traits.includes(ability));
  game.seats = state.seats.length;
  game.pawns.fill(NOBODY);
  state.seats.forEach(({ city, hand, stored }, seat) => {
    game.pawns[seat] = numberOf(city);
    for (const card of hand) gainCard(game, seat, numberOf(card));
    if (stored !== null) game.stored = numberOf(stored);
  });
  game.labCount = stack(game.labs, state.labs);
  for (const lab of state.labs) game.hasLab[numberOf(lab)] = 1;
  surveyLabs(game);
  game.playerCards = stack(game.playerDeck, state.playerDeck);
  game.infectionTop = stack(game.infectionDeck, state.infectionDeck);
  game.infectionDiscards = stack(game.infectionDiscard, state.infectionDiscard);
  for (const card of state.playerDiscard.map(numberOf))
    if (card >= CITIES) game.discardedEvents |= 1 << (card - CITIES);
  countCards(game, state);
  game.drawn = state.phase !== "actions";
  Object.assign(game.rng, state.rng);
  game.outbreaks = state.outbreaks;
  game.epidemics = state.epidemics;
  game.active = state.active;
  game.chooser = state.active;
  game.actionsLeft = state.actionsLeft;
  game.skipInfection = state.skipInfection;
  game.supplyRunMade = state.used.includes("supply-run");
  return game;
}
