import type { Condition, Effect } from "@feverline/rules/campaign/story";

export function chose(decision: string, option: string): Condition {
  return { condition: "flag", flag: decision, is: option };
}

export function openFile(file: string): Effect {
  return { effect: "open-file", file };
}

export function amend(amendment: string): Effect {
  return { effect: "amend", amendment };
}

export function lapse(amendment: string): Effect {
  return { effect: "lapse", amendment };
}
