import type { Look, Module, Play, Scene } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hookReader } from "../engine/rules.ts";
import { seatAt, seesHand } from "../engine/state.ts";
import { schedule } from "../engine/steps.ts";
import type { CardId, Command, SeatId } from "../engine/vocabulary.ts";
import { isCity, nameOf } from "../map/board.ts";
import { handOf, makePublic, needCard, takeFromHand } from "./hand.ts";
import { cityOf } from "./pawns.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    give: { card: CardId; with: SeatId };
    /** A request to a private hand may leave the card to its owner. */
    take: { card?: CardId; with: SeatId };
  }
  interface Events {
    /** `card` is `null` for a viewer who could neither see nor deduce it. */
    "card-passed": { from: SeatId; to: SeatId; card: CardId | null; faceUp: boolean };
  }
  interface Hooks<P, S> {
    /** Whether a share from this seat may be any city card. */
    givesAnyCity: (scene: Scene<P>, seat: SeatId) => boolean;
  }
}

const givesAnyCityHooks = hookReader("givesAnyCity");

function givesAnyCity(scene: Scene, seat: SeatId): boolean {
  for (const hook of givesAnyCityHooks(scene)) if (hook(scene, seat)) return true;
  return false;
}

function mayPass(scene: Scene, giver: SeatId, card: CardId): boolean {
  return card === cityOf(scene, giver) || (givesAnyCity(scene, giver) && isCity(scene.board, card));
}

function areTogether(look: Look, other: SeatId): boolean {
  return other !== look.seat && cityOf(look, other) === cityOf(look, look.seat);
}

function checkShare(look: Look, other: SeatId, giver: SeatId, card: CardId | undefined): Refusal | undefined {
  if (!areTogether(look, other))
    return refuse("not-together", "Sharing needs another character in your city.");
  if (card === undefined || mayPass(look, giver, card)) return undefined;
  if (!isCity(look.board, card)) return refuse("not-a-city-card", "Only city cards can be shared.");
  return refuse("wrong-card", `Only the ${nameOf(look.board, cityOf(look, giver))} card can be shared here.`);
}

/** Whether the card could be among those of the seat's that the viewer cannot see. */
function mayBeHidden({ now }: Look, seat: SeatId, card: CardId | undefined): boolean {
  const { hand, handSize } = seatAt(now, seat);
  if (hand.length === handSize) return false;
  if (card === undefined) return true;
  const inSight = now.seats.some((other) => other.hand.includes(card) || other.stored === card);
  return !inSight && !now.playerDiscard.includes(card) && !now.playerRemoved.includes(card);
}

function offerTakes(look: Look, other: SeatId, out: Command[]): void {
  for (const card of seatAt(look.now, other).hand) {
    if (mayPass(look, other, card)) out.push({ do: "take", card, with: other });
  }
  const card = cityOf(look, other);
  if (mayBeHidden(look, other, card)) out.push({ do: "take", card, with: other });
  if (givesAnyCity(look, other) && mayBeHidden(look, other, undefined)) out.push({ do: "take", with: other });
}

/** Moves a card between hands. Unless it is `faceUp`, only those who see one of the hands learn which. */
export function passCard(play: Play, from: SeatId, to: SeatId, card: CardId, faceUp: boolean): void {
  takeFromHand(play, from, card);
  seatAt(play.now, to).hand.push(card);
  if (play.now.hands === "private") {
    play.sealed ||= "private-share";
    if (faceUp) makePublic(play, card);
  }
  play.events.push({ type: "card-passed", from, to, card, faceUp });
  schedule(play, { step: "hand-limit", seat: to });
}

function shareCard(play: Play, from: SeatId, to: SeatId, card: CardId | undefined): void {
  if (card === undefined) throw new Error("A request was agreed to without a card");
  passCard(play, from, to, card, !givesAnyCity(play, from));
}

/** R18 and P21. */
export const share: Module = {
  id: "share",
  commands: {
    give: {
      timing: "action",
      args: { card: "id", with: "seat" },
      offer(look, out) {
        for (let other = 0; other < look.now.seats.length; other++) {
          if (!areTogether(look, other)) continue;
          for (const card of handOf(look)) {
            if (mayPass(look, look.seat, card)) out.push({ do: "give", card, with: other });
          }
        }
      },
      check: (look, command) =>
        checkShare(look, command.with, look.seat, command.card) ?? needCard(look, command.card),
      consent: (_look, command) => ({ seat: command.with }),
      run: (play, seat, command) => shareCard(play, seat, command.with, command.card),
    },
    take: {
      timing: "action",
      args: { card: "id?", with: "seat" },
      offer(look, out) {
        for (let other = 0; other < look.now.seats.length; other++) {
          if (areTogether(look, other)) offerTakes(look, other, out);
        }
      },
      check(look, { card, with: other }) {
        const refusal = checkShare(look, other, other, card);
        if (refusal) return refusal;
        if (card === undefined) {
          const ownersChoice = givesAnyCity(look, other) && mayBeHidden(look, other, card);
          return ownersChoice ? undefined : refuse("missing-argument", "Name the card to take.");
        }
        if (seatAt(look.now, other).hand.includes(card) || mayBeHidden(look, other, card)) return undefined;
        return refuse("card-not-held", `They do not hold the ${nameOf(look.board, card)} card.`);
      },
      consent: (look, { card, with: other }) => ({ seat: other, request: mayBeHidden(look, other, card) }),
      fills: (look, { card }) =>
        handOf(look).filter((held) => (card ?? held) === held && mayPass(look, look.seat, held)),
      run: (play, seat, command) => shareCard(play, command.with, seat, command.card),
    },
  },
  events: {
    "card-passed"(event, viewer, position) {
      const seen =
        event.faceUp || seesHand(position, viewer, event.from) || seesHand(position, viewer, event.to);
      return seen ? event : { ...event, card: null };
    },
  },
};
