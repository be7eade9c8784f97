import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { listOf } from "../../ui/text/names.ts";
import { t } from "../messages.ts";
import { lastWord } from "../plugin/kit.ts";
import { eventOf, type TableScene } from "../scene.ts";
import { cardName, cityName, seatAppearance, spelledOut } from "../words.tsx";
import { argumentNames, argumentOf, kindOf, type Value } from "./arguments.ts";

export function commandLabel({ kit }: TableScene, name: string): string {
  return kit.commands[name]?.label ?? spelledOut(name);
}

export function valueText(scene: TableScene, argument: string, value: Value): string {
  if (value === undefined) return t("choice.none");
  if (typeof value === "boolean") return t(value ? "choice.yes" : "choice.no");
  if (typeof value === "object") return listOf(value.map((item) => valueText(scene, "item", item)));
  if (argument === "do") return commandLabel(scene, String(value));
  const kind = kindOf(scene.board, argument, [value]);
  if (typeof value === "number") return kind === "seat" ? seatAppearance(scene, value).title : String(value);
  if (kind === "city") return cityName(scene, value);
  const term = kind === "card" ? undefined : lastWord(scene, (plugin) => plugin.term?.(value, scene));
  return term?.text ?? cardName(scene, value);
}

/** A command in words, as its giver would say it. One that no plug-in describes gets its name and arguments. */
export function describeCommand(scene: TableScene, seat: SeatId, command: Command): string {
  const described =
    command.do === "play"
      ? scene.kit.eventCards[eventOf(scene, command.event)]?.describe?.(command, scene)
      : scene.kit.commands[command.do]?.describe?.(command, scene, seat);
  if (described) return described;
  const label =
    command.do === "play"
      ? t("event.play", { card: cardName(scene, eventOf(scene, command.event)) })
      : commandLabel(scene, command.do);
  const details = argumentNames(command)
    .filter((name) => name !== "do" && name !== "event" && argumentOf(command, name) !== undefined)
    .map((name) => {
      const value = valueText(scene, name, argumentOf(command, name));
      const phrase = `argument.${name}`;
      return t.has(phrase) ? t(phrase, { value }) : value;
    });
  return details.length > 0 ? t("choice.summary", { label, details: details.join(", ") }) : label;
}
