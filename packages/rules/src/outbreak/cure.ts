import { combinations } from "../engine/lists.ts";
import type { Play, Scene } from "../engine/module.ts";
import { more, type Refusal, refuse } from "../engine/refusal.ts";
import { hookReader, hooks } from "../engine/rules.ts";
import type { CardId, SeatId } from "../engine/vocabulary.ts";
import type { Board } from "../map/board.ts";
import { discardCards, handOf, needCards } from "../play/hand.ts";
import { cityOf } from "../play/pawns.ts";
import { checkEradication } from "./cases.ts";
import type { OutbreakLook, OutbreakModule, OutbreakPlay, OutbreakScene } from "./state.ts";
import { nameOfStrain, STRAINS, type Strain } from "./strains.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    cure: { cards: CardId[] };
  }
  interface Events {
    cured: { seat: SeatId; strain: Strain };
  }
  interface Hooks<P, S> {
    cardsToCure: (count: number, scene: Scene<P>, seat: SeatId, strain: Strain) => number;
    curesWithoutLab: (scene: Scene<P>, seat: SeatId, strain: Strain) => boolean;
    cureFound: (play: Play<S>, strain: Strain) => void;
  }
}

const curesWithoutLabHooks = hookReader("curesWithoutLab");

const cardsToCureHooks = hookReader("cardsToCure");

const CARDS_TO_CURE = 5;

export function cardsToCure(scene: OutbreakScene, seat: SeatId, strain: Strain): number {
  let count = CARDS_TO_CURE;
  for (const hook of cardsToCureHooks(scene)) count = hook(count, scene, seat, strain);
  return Math.max(1, count);
}

function canCureHere(scene: OutbreakScene, seat: SeatId, strain: Strain): boolean {
  if (scene.now.labs.includes(cityOf(scene, seat))) return true;
  return curesWithoutLabHooks(scene).some((hook) => hook(scene, seat, strain));
}

/** `undefined` for a card that is no city's. */
export function strainOfCard(board: Board, card: CardId | undefined): Strain | undefined {
  return card === undefined ? undefined : board.byId.get(card)?.strain;
}

/** Every set of cards with which the seat could cure the strain where it stands. */
export function cureSets(look: OutbreakLook, strain: Strain): CardId[][] {
  const count = cardsToCure(look, look.seat, strain);
  const hand = handOf(look);
  if (hand.length < count || look.now.cures[strain] !== "none" || !canCureHere(look, look.seat, strain))
    return [];
  const cards = hand.filter((card) => strainOfCard(look.board, card) === strain);
  return cards.length < count ? [] : combinations(cards, count);
}

export function checkCure(look: OutbreakLook, cards: readonly CardId[]): Refusal | undefined {
  const strain = strainOfCard(look.board, cards[0]);
  if (!strain || cards.some((card) => strainOfCard(look.board, card) !== strain)) {
    return refuse("mixed-cards", "A cure needs city cards of one strain.");
  }
  const name = nameOfStrain(look.now, strain);
  if (look.now.cures[strain] !== "none") return refuse("already-cured", `${name} is already cured.`);
  const count = cardsToCure(look, look.seat, strain);
  if (cards.length < count)
    return refuse("too-few-cards", `Needs ${more(count - cards.length, `${name} card`)}.`);
  if (cards.length > count) return refuse("too-many-cards", `Takes exactly ${count} ${name} cards.`);
  if (!canCureHere(look, look.seat, strain)) return refuse("no-lab", "A cure can be found only at a lab.");
  return needCards(look, cards);
}

/** The cure, the cases that it clears and an eradication are one moment. */
export function findCure(play: OutbreakPlay, seat: SeatId, cards: readonly CardId[]): void {
  const strain = strainOfCard(play.board, cards[0]);
  if (!strain) throw new Error("A cure was found without a city card");
  discardCards(play, seat, cards);
  play.now.cures[strain] = "cured";
  play.events.push({ type: "cured", seat, strain });
  for (const hook of hooks(play, "cureFound")) hook(play, strain);
  checkEradication(play, strain);
}

/** R19. */
export const cure: OutbreakModule = {
  id: "cure",
  commands: {
    cure: {
      timing: "action",
      args: { cards: "ids" },
      offer(look, out) {
        if (handOf(look).length < CARDS_TO_CURE && cardsToCureHooks(look).length === 0) return;
        if (!look.now.labs.includes(cityOf(look, look.seat)) && curesWithoutLabHooks(look).length === 0)
          return;
        for (const strain of STRAINS) {
          for (const cards of cureSets(look, strain)) out.push({ do: "cure", cards });
        }
      },
      check: (look, { cards }) => checkCure(look, cards),
      run: (play, seat, { cards }) => findCure(play, seat, cards),
    },
  },
  events: { cured: "public" },
};
