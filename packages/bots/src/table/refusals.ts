import type { Command, CommandName, GameEvent, SeatId } from "@feverline/rules/engine/vocabulary";
import { boardOf } from "@feverline/rules/map/board";
import type { Situation, Strategy } from "../strategy.ts";

/** A kind of proposal that a seat has turned down. */
export interface Refused {
  seat: SeatId;
  about: CommandName;
}

/** The proposals of `by` that came to nothing in this turn. One that was interrupted may be made again. */
export function refusedThisTurn(events: readonly GameEvent[], by: SeatId): Refused[] {
  const refused: Refused[] = [];
  let open: Refused | undefined;
  const start = events.findLastIndex(({ type }) => type === "turn-started");
  for (const event of events.slice(start + 1)) {
    if (event.type === "proposed" && event.by === by) open = { seat: event.seat, about: event.about };
    if (event.type !== "proposal-settled" || event.by !== by || !open) continue;
    if (event.answer === "refused" || event.answer === "withdrawn") refused.push(open);
  }
  return refused;
}

/** Whether the command would put a kind of proposal to a seat that has refused it in this turn. */
export function asksAgain(
  { engine }: Strategy,
  { view, seat, events }: Situation,
  command: Command,
): boolean {
  const refused = refusedThisTurn(events, seat);
  if (refused.length === 0) return false;
  const rules = engine.rules(view);
  const look = { now: view, board: boardOf(view), rules, seat };
  const asked = rules.commands.get(command.do)?.rule.consent?.(look, command)?.seat;
  return refused.some((one) => one.seat === asked && one.about === command.do);
}
