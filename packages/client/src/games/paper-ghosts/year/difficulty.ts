import { DIFFICULTIES, type Difficulty } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import { catalogue } from "../../../ui/text/catalogue.ts";

const t = catalogue("ghosts-difficulty", {
  gentle: "Gentle",
  "gentle.hint": "A team takes one card fewer to assemble.",
  standard: "Standard",
  "standard.hint": "The rules as they are written.",
  severe: "Severe",
  "severe.hint": "Two more threat cards are drawn after each escalation.",
});

export function difficultyText(value: Difficulty): { value: Difficulty; label: string; hint: string } {
  return { value, label: t(value), hint: t(`${value}.hint`) };
}

export const difficulties = DIFFICULTIES.map(difficultyText);
