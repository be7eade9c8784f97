import { seatAt } from "@feverline/rules/engine/state";
import type { CardId, CityId, SeatId } from "@feverline/rules/engine/vocabulary";
import { characterColour, characterText, eventText } from "../ui/art/cast.ts";
import { EventFace } from "../ui/art/event-face.tsx";
import { Portrait } from "../ui/art/portrait.tsx";
import { isolated, listOf } from "../ui/text/names.ts";
import { t } from "./messages.ts";
import { gather } from "./plugin/kit.ts";
import type { CardFace, Fact, SeatAppearance } from "./plugin/plugin.ts";
import type { TableScene } from "./scene.ts";

const ALTERNATIVES = new Intl.ListFormat("en-GB", { type: "disjunction" });
/** Firefox has none before version 125. */
const LETTERS = Intl.Segmenter && new Intl.Segmenter();
/** The most of a player's name that a sentence has room for. */
const NAME_LETTERS = 16;
const PERCENT = new Intl.NumberFormat("en", { style: "percent" });

export function anyOf(items: readonly string[]): string {
  return ALTERNATIVES.format(items);
}

/** Never rounds a chance to a certainty, either way. */
export function percent(chance: number): string {
  const certain = chance < 1e-9 || chance > 1 - 1e-9;
  return PERCENT.format(certain ? chance : Math.min(0.99, Math.max(0.01, chance)));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The best that can be made of an id that no catalogue knows. */
export function spelledOut(id: string): string {
  return capitalised(id.replaceAll("-", " "));
}

export function cityName({ board }: TableScene, city: CityId): string {
  return board.byId.get(city)?.name ?? spelledOut(city);
}

export function cardFace(scene: TableScene, card: CardId): CardFace {
  const city = scene.board.byId.get(card);
  const { name, effect } = eventText(card);
  const plain: CardFace = city
    ? { name: city.name, kind: t("card.city") }
    : { name: name === card ? spelledOut(card) : name, kind: t("card.event"), text: effect, order: "~" };
  if (!city) plain.picture = <EventFace event={card} />;
  return Object.assign(plain, ...scene.kit.plugins.map((plugin) => plugin.card?.(card, scene)));
}

export function cardName(scene: TableScene, card: CardId): string {
  return cardFace(scene, card).name;
}

export function cardNames(scene: TableScene, cards: readonly CardId[]): string {
  return listOf(cards.map((card) => cardName(scene, card)));
}

export function sortedCards(scene: TableScene, cards: readonly CardId[]): CardId[] {
  const keyed = cards.map((card) => {
    const { order = "", name } = cardFace(scene, card);
    return { card, key: `${order} ${name}` };
  });
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ card }) => card);
}

export function seatAppearance(scene: TableScene, seat: SeatId): SeatAppearance {
  const character = scene.view.seats[seat]?.character ?? null;
  const { role, name, background, ability } = characterText(character);
  const numbered = t("seat.numbered", { role, number: seat + 1 });
  const plain: SeatAppearance = {
    title: character ? role : numbered,
    who: character ? t("seat.who", { role }) : numbered,
    name,
    background,
    ability,
    traits: [],
    colour: characterColour(character),
    portrait: (size) => <Portrait character={character} size={size} />,
  };
  return Object.assign(plain, ...scene.kit.plugins.map((plugin) => plugin.seat?.(seat, scene)));
}

export function who(scene: TableScene, seat: SeatId): string {
  return seatAppearance(scene, seat).who;
}

function shortened(name: string): string {
  const letters = LETTERS ? [...LETTERS.segment(name)].map(({ segment }) => segment) : [...name];
  return letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join("")}…` : name;
}

/** "the Warden (Ana)". The name is isolated, so that one written right to left cannot turn the sentence. */
export function whoAndPlayer(scene: TableScene, seat: SeatId): string {
  const name = scene.view.players[seat]?.bot ? t("seat.bot") : scene.names[seat];
  return name
    ? t("seat.withPlayer", { who: who(scene, seat), name: isolated(shortened(name)) })
    : who(scene, seat);
}

export function cityFacts(scene: TableScene, city: CityId): Fact[] {
  const here = [...scene.view.seats.keys()].filter((seat) => seatAt(scene.view, seat).city === city);
  const company = t("city.company", {
    count: here.length,
    who: listOf(here.map((seat) => who(scene, seat))),
  });
  const facts = gather(scene, (plugin) => plugin.cityFacts?.(city, scene));
  return here.length > 0 ? [...facts, { text: capitalised(company) }] : facts;
}

/** All that there is to say of a city, for someone who cannot see the map. */
export function cityDescription(scene: TableScene, city: CityId): string {
  return [cityName(scene, city), ...cityFacts(scene, city).map(({ text }) => text)].join(". ");
}

/** How things stand in a city, in one line, for a choice between cities. */
export function cityState(scene: TableScene, city: CityId): string {
  const facts = gather(scene, (plugin) => plugin.cityFacts?.(city, scene)).filter(({ routine }) => !routine);
  return facts.map(({ text }) => text).join(" · ");
}

export function cityLine(scene: TableScene, city: CityId): string {
  const state = cityState(scene, city);
  return state ? t("city.state", { city: cityName(scene, city), state }) : cityName(scene, city);
}
