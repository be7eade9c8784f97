import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { itemAt } from "../counting/tables.ts";
import { choiceOf, firstOf, kindOf, secondOf } from "../fast-model/choices.ts";
import { numberOf } from "../fast-model/from-state.ts";
import { CARD_IDS, CITIES, MEDEVAC, PREFAB_LAB, RING_VACCINATION } from "../fast-model/game.ts";
import type { PlayCommand } from "../outbreak/events.ts";

export const idOf = (card: number): string => itemAt(CARD_IDS, card);

/** The engine's command for a choice that plays an event. */
export function eventCommand(choice: number): PlayCommand {
  const [kind, first, second] = [kindOf(choice), firstOf(choice), secondOf(choice)];
  const command: PlayCommand = { do: "play", event: idOf(kind) };
  if (kind === MEDEVAC) return { ...command, pawn: second, to: idOf(first) };
  if (kind === RING_VACCINATION) return { ...command, card: idOf(first) };
  if (kind === PREFAB_LAB)
    return { ...command, city: idOf(first), ...(second < CITIES && { from: idOf(second) }) };
  return command;
}

/** The other way round, for a command that the engine has accepted from this seat. */
export function eventChoice(seat: SeatId, { event, pawn, to, card, city, from }: PlayCommand): number {
  const kind = numberOf(event);
  const target = to ?? card ?? city;
  const lab = from === undefined ? CITIES : numberOf(from);
  const second = kind === MEDEVAC ? (pawn ?? seat) : kind === PREFAB_LAB ? lab : 0;
  return choiceOf(kind, target === undefined ? 0 : numberOf(target), second);
}
