import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { commandKey } from "../choice/arguments.ts";
import { commandLabel } from "../choice/describe.ts";
import type { Controls } from "../controls.ts";
import type { Action } from "../plugin/plugin.ts";
import { legalFor, type TableScene, willConfirm } from "../scene.ts";

/** These have controls of their own. */
const ELSEWHERE = ["play", "undo", "end-turn", "withdraw"];

export interface Offer extends Action {
  /** The command whose plug-in made the button. */
  name: string;
}

/** The seat's buttons: each that a plug-in makes, then one for any other kind of legal command. */
export function offersFor(scene: TableScene, seat: SeatId): Offer[] {
  const { view, kit, engine } = scene;
  const inForce = engine.rules(view).commands;
  const legal = legalFor(scene, seat).filter((command) => inForce.get(command.do)?.rule.timing !== "answer");
  const acting = view.active === seat && view.phase === "actions" && !view.prompt;
  const names = new Set([...Object.keys(kit.commands), ...legal.map((command) => command.do)]);
  // Sharing is common to all games and so is listed first, but a game's own actions are used more.
  if (names.delete("give")) names.add("give");
  return [...names].flatMap((name) => {
    const ui = kit.commands[name];
    if (ELSEWHERE.includes(name) || ui?.travel || !inForce.has(name)) return [];
    const commands = legal.filter((command) => command.do === name);
    if (!acting && commands.length === 0) return [];
    const plain = commands.length > 0 ? [{ key: name, label: commandLabel(scene, name), commands }] : [];
    return (ui?.buttons?.(commands, scene, seat) ?? plain).map((action) => ({ ...action, name }));
  });
}

/** One press is enough only for a lone command whose own button, or the question that follows, says what it costs. */
export function takeOffer(
  table: Controls,
  seat: SeatId,
  { name, label, commands, asks, reason }: Offer,
): void {
  const ui = table.kit.commands[name];
  const [first] = commands;
  if (!first) {
    if (reason) table.notify(reason);
  } else if (
    commands.length === 1 &&
    ((ui?.buttons && !ui.listed && !asks) || willConfirm(table, seat, first))
  ) {
    table.send(seat, first);
  } else {
    const keys = new Set(commands.map(commandKey));
    table.choose({ title: label, seat, includes: (command: Command) => keys.has(commandKey(command)) });
  }
}
