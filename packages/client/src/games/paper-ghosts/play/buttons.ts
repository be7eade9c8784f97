import type { CardId, CityId, Command, CommandName, SeatId } from "@feverline/rules/engine/vocabulary";
import type { Price } from "@feverline/rules/paper-ghosts/payment";
import type { Action } from "../../../table/plugin/plugin.ts";
import { whyNot } from "../../../table/scene.ts";
import { cardNames } from "../../../table/words.tsx";
import type { GhostTable } from "../plugin.ts";
import { t } from "./messages.ts";

/** A command's button. With no legal form, it gives the rules' reason for refusing `attempt`. */
export function buttonFor(
  scene: GhostTable,
  seat: SeatId,
  attempt: Command,
  action: Omit<Action, "reason">,
): Action {
  return { reason: whyNot(scene, seat, attempt), ...action };
}

function cityCardsIn({ view, board }: GhostTable, seat: SeatId): CardId[] {
  return view.seats[seat]?.hand.filter((card) => board.byId.has(card)) ?? [];
}

/** The nearest that the seat can come to the price, so that a refusal counts what is missing. */
export function bestOffer(scene: GhostTable, seat: SeatId, price: Price): CardId[] {
  const cards = cityCardsIn(scene, seat);
  const odd = cards.filter((card) => !price.accepts(card)).slice(0, price.odd);
  return [...cards.filter(price.accepts), ...odd].slice(0, price.count);
}

export function priceText({ count, noun }: Price): string {
  return t("price", { number: count, noun });
}

export function spending(scene: GhostTable, deed: string, cards: readonly CardId[]): string {
  return t("spending", { deed, cards: cardNames(scene, cards) });
}

/** For a command that takes one city card, which it always asks for. */
export function cardButton(
  scene: GhostTable,
  seat: SeatId,
  attempt: { do: CommandName; city?: CityId },
  action: Omit<Action, "reason">,
): Action {
  const [card] = cityCardsIn(scene, seat);
  const reason = card === undefined ? t("noCityCard") : whyNot(scene, seat, { ...attempt, card } as Command);
  return { reason, asks: true, ...action };
}

/**
 * For a command that takes a set of cards. `attempt` offers none, and `lacking` stands in for the rules'
 * sentence about those that are missing, which would be about only one of the sets that could pay.
 */
export function cardSetButton(
  scene: GhostTable,
  seat: SeatId,
  attempt: Command,
  { lacking, ...action }: Omit<Action, "reason"> & { lacking: string },
): Action {
  const refusal = scene.engine.check(scene.view, seat, attempt);
  const isAboutCards = !refusal || refusal.code === "malformed" || refusal.code.endsWith("-cards");
  return { reason: isAboutCards ? lacking : refusal.message, ...action };
}
