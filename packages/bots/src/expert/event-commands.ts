import { itemAt } from "../counting/tables.ts";
import { firstOf, kindOf, secondOf } from "../fast-model/choices.ts";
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
