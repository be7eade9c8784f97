import { extraArgument, missingArgument } from "../engine/arguments.ts";
import type { EventCardRule, Look, Module, Play, Scene } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hookReader } from "../engine/rules.ts";
import { type State, seatAt, type View } from "../engine/state.ts";
import type { CardId, CityId, Command, CommandOf, SeatId } from "../engine/vocabulary.ts";
import { takeFromHand } from "./hand.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    /** `event` is the card. Each event says which of the other arguments it takes. */
    play: {
      event: CardId;
      pawn?: SeatId;
      with?: SeatId;
      to?: CityId;
      from?: CityId;
      city?: CityId;
      cities?: CityId[];
      card?: CardId;
      cards?: CardId[];
      option?: string;
    };
  }
  interface Events {
    /** `card` and `event` differ where a city card bears the event (L14). */
    "event-played": { seat: SeatId; card: CardId; event: CardId };
  }
  interface Hooks<P, S> {
    /** The event that a card bears without being an event card. */
    eventOnCard: (scene: Scene<P>, card: CardId) => CardId | undefined;
  }
}

const eventOnCardHooks = hookReader("eventOnCard");

/** An argument that the event `needs`, and so is sure to have. */
export function choice<T>(argument: T | undefined): T {
  if (argument === undefined) throw new Error("An event uses an argument that it does not list as needed");
  return argument;
}

/** The event that playing this card would have, if any. */
export function eventOn(scene: Scene, card: CardId): CardId | undefined {
  if (scene.rules.eventCards.has(card)) return card;
  for (const hook of eventOnCardHooks(scene)) {
    const event = hook(scene, card);
    if (event !== undefined) return event;
  }
  return undefined;
}

function ruleOn(scene: Scene, card: CardId): EventCardRule<State, View> | undefined {
  const rule = scene.rules.eventCards.get(card);
  if (rule || eventOnCardHooks(scene).length === 0) return rule;
  const event = eventOn(scene, card);
  return event === undefined ? undefined : scene.rules.eventCards.get(event);
}

/** R45: whether the seat drew an event in this turn. */
export function justDrewEvent(play: Play, seat: SeatId): boolean {
  return seat === play.now.active && play.now.justDrawn.some((card) => eventOn(play, card) !== undefined);
}

function fitsWindow({ now, rules }: Look, rule: EventCardRule<State, View>): boolean {
  if (now.prompt?.kind !== "window" || !rules.windows.get(now.prompt.window)?.restricted) return true;
  return rule.alsoIn?.includes(now.prompt.window) ?? false;
}

function offerCard(look: Look, card: CardId, out: Command[]): void {
  const rule = ruleOn(look, card);
  if (rule && fitsWindow(look, rule)) rule.offer(look, out, card);
}

function checkChoices(
  { needs, may }: EventCardRule<State, View>,
  command: CommandOf<"play">,
): Refusal | undefined {
  const given = command as Record<string, unknown>;
  for (const name in given) {
    if (name === "do" || name === "prompt" || name === "event" || given[name] === undefined) continue;
    if (!needs?.includes(name) && !may?.includes(name)) return extraArgument(name);
  }
  const missing = needs?.find((name) => given[name] === undefined);
  return missing ? missingArgument(missing) : undefined;
}

/** R31. A stored event leaves the game once played (R37). */
function spendEvent(play: Play, seat: SeatId, card: CardId): void {
  const holder = seatAt(play.now, seat);
  if (holder.stored === card) {
    holder.stored = null;
    play.now.playerRemoved.push(card);
  } else {
    takeFromHand(play, seat, card);
    play.now.playerDiscard.unshift(card);
  }
}

export const eventCards: Module = {
  id: "event-cards",
  commands: {
    play: {
      timing: "event",
      args: {
        event: "id",
        pawn: "seat?",
        with: "seat?",
        to: "city?",
        from: "city?",
        city: "city?",
        cities: "cities?",
        card: "id?",
        cards: "ids?",
        option: "id?",
      },
      idle(play, seat) {
        const { hand, stored } = seatAt(play.now, seat);
        return stored === null && !hand.some((card) => ruleOn(play, card));
      },
      offer(look, out) {
        const { hand, stored } = seatAt(look.now, look.seat);
        for (const card of hand) offerCard(look, card, out);
        if (stored !== null) offerCard(look, stored, out);
      },
      check(look, command) {
        const { hand, stored } = seatAt(look.now, look.seat);
        if (!hand.includes(command.event) && stored !== command.event) {
          return refuse("card-not-held", "You do not hold that event.");
        }
        const rule = ruleOn(look, command.event);
        if (!rule) return refuse("not-an-event", "That card is not an event.");
        if (!fitsWindow(look, rule))
          return refuse("wrong-window", "That event cannot be played at this moment.");
        return checkChoices(rule, command) ?? rule.check?.(look, command);
      },
      consent: (look, command) => ruleOn(look, command.event)?.consent?.(look, command),
      run(play, seat, command) {
        const card = command.event;
        const event = eventOn(play, card) ?? card;
        spendEvent(play, seat, card);
        play.events.push({ type: "event-played", seat, card, event });
        play.rules.eventCards.get(event)?.run(play, seat, command);
      },
    },
  },
  events: { "event-played": "public" },
};
