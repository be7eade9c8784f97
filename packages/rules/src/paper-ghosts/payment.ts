import { combinations } from "../engine/lists.ts";
import { more, type Refusal, refuse } from "../engine/refusal.ts";
import type { CardId, CityId } from "../engine/vocabulary.ts";
import { isCity } from "../map/board.ts";
import { cityCardsOf, needCards } from "../play/hand.ts";
import { AFFILIATION_NAMES, type Affiliation, type Region, regionName, regionOf } from "./map.ts";
import { affiliationOf, type GhostLook, type GhostScene } from "./state.ts";

/** A number of city cards of one kind. */
export interface Price {
  count: number;
  /** For a refusal's sentence: "Allied card". */
  noun: string;
  /** How many of them may be of any other kind. */
  odd: number;
  accepts(card: CityId): boolean;
}

export function inAffiliation(scene: GhostScene, affiliation: Affiliation, count: number, odd = 0): Price {
  const noun = `${AFFILIATION_NAMES[affiliation]} card`;
  return { count, noun, odd, accepts: (card) => affiliationOf(scene, card) === affiliation };
}

export function inRegion({ board }: GhostScene, region: Region, count: number): Price {
  return {
    count,
    noun: `${regionName(region)} card`,
    odd: 0,
    accepts: (card) => regionOf(board, card) === region,
  };
}

/** Every set of its cards with which the seat could pay. */
export function payments(look: GhostLook, price: Price): CardId[][] {
  const cities = cityCardsOf(look);
  const fitting = cities.filter(price.accepts);
  const least = price.count - price.odd;
  if (fitting.length < least) return [];
  if (price.odd === 0) return combinations(fitting, price.count);
  return combinations(cities, price.count).filter((cards) => cards.filter(price.accepts).length >= least);
}

export function checkPayment(look: GhostLook, price: Price, cards: readonly CardId[]): Refusal | undefined {
  const { count, noun } = price;
  const allCities = cards.every((card) => isCity(look.board, card));
  if (!allCities || cards.filter((card) => !price.accepts(card)).length > price.odd) {
    return refuse("wrong-cards", `That takes ${noun}s.`);
  }
  if (cards.length < count) return refuse("too-few-cards", `Needs ${more(count - cards.length, noun)}.`);
  if (cards.length > count) return refuse("too-many-cards", `Takes exactly ${count} of your ${noun}s.`);
  return needCards(look, cards);
}

/** Each city card of the seat's, as a command's argument. */
export function eachCityCard(look: GhostLook): { card: CardId }[] {
  return cityCardsOf(look).map((card) => ({ card }));
}

export function needCityCard(look: GhostLook, card: CardId): Refusal | undefined {
  return isCity(look.board, card)
    ? needCards(look, [card])
    : refuse("not-a-city-card", "That takes a city card.");
}
