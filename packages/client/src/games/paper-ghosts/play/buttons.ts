import type { CardId, CityId, Command, CommandName, SeatId } from "@feverline/rules/engine/vocabulary";
import { hasQuirk } from "@feverline/rules/paper-ghosts/adjust";
import type { Price } from "@feverline/rules/paper-ghosts/payment";
import type { Action } from "../../../table/plugin/plugin.ts";
import { ground, whyNot } from "../../../table/scene.ts";
import { cardNames } from "../../../table/words.tsx";
import { type GhostTable, whereIs } from "../plugin.ts";
import { t } from "./messages.ts";

/** A command's one button. With no legal form, it gives the rules' reason for refusing `attempt`. */
export function buttonFor(
  scene: GhostTable,
  seat: SeatId,
  attempt: Command,
  action: Omit<Action, "key" | "reason">,
): Action[] {
  return [{ key: attempt.do, reason: whyNot(scene, seat, attempt), ...action }];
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

/** An amendment's safehouse action has a button only here, since elsewhere it would only crowd the dock. */
export function isSheltered(scene: GhostTable, seat: SeatId): boolean {
  return (
    scene.view.safehouses.includes(whereIs(scene, seat)) ||
    hasQuirk(ground(scene), seat, "works-without-safehouse")
  );
}

/** For a command that takes one city card, which it always asks for. */
export function cardButton(
  scene: GhostTable,
  seat: SeatId,
  attempt: { do: CommandName; city?: CityId },
  action: Omit<Action, "key" | "reason">,
): Action[] {
  const [card] = cityCardsIn(scene, seat);
  const reason = card === undefined ? t("noCityCard") : whyNot(scene, seat, { ...attempt, card } as Command);
  return [{ key: attempt.do, reason, asks: true, ...action }];
}

/** The rules' sentence, for a button whose other reasons are its own. */
export function outOfActions(scene: GhostTable, seat: SeatId): string | undefined {
  return scene.view.actionsLeft === 0 ? whyNot(scene, seat, { do: "neutralize" }) : undefined;
}
