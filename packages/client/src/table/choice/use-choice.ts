import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { useMemo } from "react";
import { type Controls, useDesk, useTable } from "../controls.ts";
import type { Choice } from "../desk.ts";
import { t } from "../messages.ts";
import type { CommandUi } from "../plugin/plugin.ts";
import { eventOf, legalFor, seatOnDuty, type TableScene, willConfirm } from "../scene.ts";
import { spelledOut } from "../words.tsx";
import { type Answers, argumentOf, narrowed, nextQuestion, type Question, type Value } from "./arguments.ts";

export interface OpenChoice extends Choice {
  /** Whether the table asked, and not the player: it cannot be put away. */
  required: boolean;
  /** Those that fit the answers so far. */
  commands: Command[];
  question: Question | undefined;
  answer(value: Value): void;
}

type Wording = Pick<CommandUi<never, never>, "questions" | "listed" | "Picker">;

export function wordingOf(scene: TableScene, command: Command | undefined): Wording | undefined {
  if (command?.do === "play") return scene.kit.eventCards[eventOf(scene, command.event)];
  return command && scene.kit.commands[command.do];
}

/** A prompt without a panel of its own is asked through its legal answers. */
function promptChoice({ view, kit }: TableScene): Choice | null {
  const seat = seatOnDuty(view);
  if (!view.prompt || seat === undefined || kit.prompts[view.prompt.kind]?.Panel) return null;
  const includes = (command: Command): boolean => command.do !== "play" && command.do !== "undo";
  return { title: t("choice.required", { kind: spelledOut(view.prompt.kind) }), seat, includes };
}

/** The last answer sends the command, unless that would spend a card unnamed or do what no words have said. */
function needsNaming(scene: TableScene, seat: SeatId, command: Command, answers: Answers): boolean {
  const unnamed = ["card", "cards", "pay"].some(
    (name) => argumentOf(command, name) !== undefined && !(name in answers),
  );
  return (!wordingOf(scene, command) || unnamed) && !willConfirm(scene, seat, command);
}

function open(table: Controls, choice: Choice, answers: Answers, required: boolean): OpenChoice {
  const commands = narrowed(legalFor(table, choice.seat).filter(choice.includes), answers);
  const question = nextQuestion(table.board, commands);
  function answer(value: Value): void {
    if (!question) return;
    const next = { ...answers, [question.argument]: value };
    const [only, ...others] = narrowed(commands, next);
    if (only && others.length === 0 && !needsNaming(table, choice.seat, only, next))
      table.send(choice.seat, only);
    else table.desk.update({ answers: next, lit: [] });
  }
  return { ...choice, required, commands, question, answer };
}

export function useChoice(): OpenChoice | null {
  const table = useTable();
  const chosen = useDesk("choice");
  const answers = useDesk("answers");
  return useMemo(() => {
    const own = chosen && open(table, chosen, answers, false);
    // An event card stays open while it cannot be played, to say why.
    if (own && (own.commands.length > 0 || own.card)) return own;
    const asked = promptChoice(table);
    if (!asked) return null;
    const resumed = open(table, asked, answers, true);
    return resumed.commands.length > 0 ? resumed : open(table, asked, {}, true);
  }, [table, chosen, answers]);
}
