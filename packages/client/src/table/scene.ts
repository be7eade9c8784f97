import { wantedSeats } from "@feverline/rules/campaign/line-up/line-up";
import type { Scene } from "@feverline/rules/engine/module";
import { needsConfirming } from "@feverline/rules/engine/preview";
import type { View } from "@feverline/rules/engine/state";
import type { CardId, Command, SeatId } from "@feverline/rules/engine/vocabulary";
import type { Board } from "@feverline/rules/map/board";
import { eventOn } from "@feverline/rules/play/event-cards";
import type { MatchState } from "../connection/match.ts";
import type { Kit } from "./plugin/kit.ts";

/** All that is needed to draw or describe a position. */
export interface TableScene<V extends View = View> extends Pick<MatchState, "engine" | "names" | "options"> {
  view: V;
  board: Board;
  kit: Kit;
}

/** The scene as the rules' own functions take it. */
export function ground<V extends View>({ view, board, engine }: TableScene<V>): Scene<V> {
  return { now: view, board, rules: engine.rules(view) };
}

/** The event that playing a card has: itself, unless it is a city card that bears one (L14). */
export function eventOf(scene: TableScene, card: CardId): CardId {
  return eventOn(ground(scene), card) ?? card;
}

const offered = new WeakMap<View, Map<SeatId, readonly Command[]>>();

/** `engine.legal`, worked out once for each view. A seat that is not the viewer's has nothing. */
export function legalFor({ engine, view }: TableScene, seat: SeatId | undefined): readonly Command[] {
  if (seat === undefined || !view.you.includes(seat)) return [];
  const bySeat = offered.get(view) ?? new Map<SeatId, readonly Command[]>();
  const commands = bySeat.get(seat) ?? engine.legal(view, seat);
  offered.set(view, bySeat.set(seat, commands));
  return commands;
}

/** The rules' own sentence for why a command would be refused. */
export function whyNot({ engine, view }: TableScene, seat: SeatId, command: Command): string | undefined {
  return engine.check(view, seat, command)?.message;
}

/** Whether sending the command will first ask the player, who need not then be asked in another way. */
export function willConfirm({ engine, view }: TableScene, seat: SeatId, command: Command): boolean {
  const preview = engine.preview(view, seat, command);
  return preview !== undefined && needsConfirming(preview);
}

/** The viewer's seat that the table waits for, if there is one. */
export function seatOnDuty(view: View): SeatId | undefined {
  const { active, you } = view;
  const mine = wantedSeats(view).filter((seat) => you.includes(seat));
  return mine.includes(active) ? active : mine[0];
}
