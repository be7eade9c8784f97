import type { Timing } from "@feverline/rules/engine/module";
import { hasTrait } from "@feverline/rules/engine/state";
import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { commandKey } from "../choice/arguments.ts";
import { commandLabel } from "../choice/describe.ts";
import type { Controls } from "../controls.ts";
import { t } from "../messages.ts";
import type { Action } from "../plugin/plugin.ts";
import { legalFor, type TableScene, willConfirm } from "../scene.ts";

/** These have controls of their own. */
const ELSEWHERE = ["play", "undo", "end-turn", "withdraw"];

/** A command with one of these timings has its button for the whole game. */
const PLACED: readonly Timing[] = ["action", "free", "event"];

export interface Offer extends Action {
  /** The command whose plug-in made the button. */
  name: string;
  label: string;
}

function mayHaveButton({ kit }: TableScene, name: string): boolean {
  const ui = kit.commands[name];
  return !ELSEWHERE.includes(name) && !ui?.travel && ui?.button !== false;
}

/**
 * The commands that have a button, in order: the game's own, sharing, then each module's. Only the rules in
 * force decide this, and nothing in the position, so that no button moves under a finger.
 */
export function placesFor(scene: TableScene, seats: readonly SeatId[]): string[] {
  const { view, kit, engine } = scene;
  const { commands, origins } = engine.rules(view);
  const isOthersOnly = (module: string): boolean =>
    view.seats.some(({ traits }) => traits.includes(module)) &&
    !seats.some((seat) => hasTrait(view, seat, module));
  const hasPlace = (name: string): boolean => {
    const timing = commands.get(name)?.rule.timing;
    if (!timing || !mayHaveButton(scene, name) || isOthersOnly(origins.get(name) ?? "")) return false;
    const ui = kit.commands[name];
    return (PLACED.includes(timing) || ui?.button !== undefined) && (ui?.isNeeded?.(scene) ?? true);
  };
  const rank = (name: string): number =>
    name === "give" ? -0.5 : view.modules.indexOf(origins.get(name) ?? "");
  return [...new Set([...Object.keys(kit.commands), ...commands.keys()])]
    .filter(hasPlace)
    .sort((a, b) => rank(a) - rank(b));
}

function offerOf(scene: TableScene, seat: SeatId, name: string): Offer {
  const commands = legalFor(scene, seat).filter((command) => command.do === name);
  const { button } = scene.kit.commands[name] ?? {};
  const action = button ? button(commands, scene, seat) : { commands, asks: true };
  const offer = { ...action, name, label: action.label ?? commandLabel(scene, name) };
  if (offer.commands.length > 0 || offer.reason) return offer;
  const refusal = scene.engine.check(scene.view, seat, { do: name } as Command);
  return {
    ...offer,
    reason: refusal && refusal.code !== "malformed" ? refusal.message : t("actions.notNow"),
  };
}

/** A button for each of these places, then one for any other kind of command that the seat may give. */
export function offersFor(scene: TableScene, seat: SeatId, places = placesFor(scene, [seat])): Offer[] {
  const inForce = scene.engine.rules(scene.view).commands;
  const others = legalFor(scene, seat)
    .map((command) => command.do)
    .filter((name) => inForce.get(name)?.rule.timing !== "answer" && mayHaveButton(scene, name));
  return [...new Set([...places, ...others])].map((name) => offerOf(scene, seat, name));
}

export function isUsable({ commands }: Offer): boolean {
  return commands.length > 0;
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
  } else if (commands.length === 1 && ((!ui?.listed && !asks) || willConfirm(table, seat, first))) {
    table.send(seat, first);
  } else {
    const keys = new Set(commands.map(commandKey));
    table.choose({ title: label, seat, includes: (command: Command) => keys.has(commandKey(command)) });
  }
}
