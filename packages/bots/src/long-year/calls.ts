import type { CardId, Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { sitesOf } from "@feverline/rules/long-year/pieces";
import type { YearLook } from "@feverline/rules/long-year/state";
import { nameOf } from "@feverline/rules/map/board";
import { cardsToCure, strainOfCard } from "@feverline/rules/outbreak/cure";
import { STRAINS, type Strain } from "@feverline/rules/outbreak/strains";
import { bestOf, itemAt } from "../counting/tables.ts";
import type { Advice, Errand, Pull } from "../outbreak/advice.ts";
import { depthAt } from "./survey.ts";
import { worthOfDeed } from "./urgency.ts";

/** By the cases in the city: the worth of removing one. */
const TREATMENT = [0, 0.9, 1.8, 4.5];
const CARD_TO_COLLECTOR = 5;
const CURE_AT_CLINIC = 3;

function heldOf(look: YearLook, seat: SeatId, strain: Strain): CardId[] {
  return itemAt(look.now.seats, seat).hand.filter((card) => strainOfCard(look.board, card) === strain);
}

function lacking(look: YearLook, seat: SeatId, strain: Strain): number {
  return cardsToCure(look, seat, strain) - heldOf(look, seat, strain).length;
}

function uncured({ now }: YearLook): Strain[] {
  return STRAINS.filter((strain) => now.cures[strain] === "none");
}

/** A card that a team-mate who is nearer to its cure could use, and who that is. */
export function cardToSend(look: YearLook): { card: CardId; with: SeatId } | undefined {
  const others = [...look.now.seats.keys()].filter((seat) => seat !== look.seat);
  const wishes = uncured(look).flatMap((strain) => {
    const [card] = heldOf(look, look.seat, strain);
    const wanting = others.map((seat) => ({ seat, short: lacking(look, seat, strain) }));
    const nearer = wanting.filter(
      ({ short }) => short > 0 && short <= 2 && short < lacking(look, look.seat, strain),
    );
    return card === undefined ? [] : nearer.map((wish) => ({ ...wish, card }));
  });
  const best = bestOf(wishes, ({ short }) => -short);
  return best && { card: best.card, with: best.seat };
}

export function radioAdvice(look: YearLook): Advice {
  const { now, seat, board } = look;
  const wish = now.used.includes("radio") ? undefined : cardToSend(look);
  if (!wish) return {};
  const command: Command = { do: "radio", ...wish };
  const reason = `Sending ${nameOf(board, wish.card)} by radio.`;
  const call = { command, worth: CARD_TO_COLLECTOR, reason, seat, group: "radio" };
  return { errands: sitesOf(now, "mast").map((city) => ({ ...call, city })) };
}

export function volunteerAdvice(look: YearLook): Advice {
  const calls: Command[] = [];
  look.rules.commands.get("muster")?.rule.offer?.(look, calls);
  const step = worthOfDeed(look, "muster") / 2;
  const errands = calls.flatMap((command): Errand[] => {
    if (command.do !== "muster") return [];
    const worth = step + itemAt(TREATMENT, depthAt(look, command.city));
    return [
      {
        command,
        worth,
        seat: look.seat,
        reason: `Calling volunteers to ${nameOf(look.board, command.city)}.`,
      },
    ];
  });
  const best = bestOf(errands, ({ worth }) => worth);
  return { errands: best ? [best] : [] };
}

export function nightSchoolAdvice(look: YearLook): Advice {
  const ready = [...look.now.seats.keys()].filter((seat) =>
    uncured(look).some((strain) => lacking(look, seat, strain) <= 0),
  );
  const pulls = ready.flatMap((seat) =>
    sitesOf(look.now, "clinic").map(
      (city): Pull => ({ city, seat, worth: CURE_AT_CLINIC, reason: "Taking a cure to a clinic." }),
    ),
  );
  return { pulls };
}
