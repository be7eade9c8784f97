import { missingArgument } from "../engine/arguments.ts";
import { allDifferent } from "../engine/lists.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import type { CommandOf, PromptOf } from "../engine/vocabulary.ts";
import type { Option, Part, Question } from "./decisions.ts";

export const MAX_NAME_LENGTH = 40;
const SHORT_ID = /^[\w.-]{1,32}$/;
/** Stands for a part that takes any id. */
export const ANY_ID = "default";

export function needPromptId({ prompt }: { prompt?: number }): Refusal | undefined {
  return prompt === undefined ? missingArgument("prompt") : undefined;
}

/** One line, without the control characters and half characters that a database refuses. */
export function tidyText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();
}

function fits({ values }: Part, value: string | undefined): boolean {
  return value !== undefined && (values ? values.includes(value) : SHORT_ID.test(value));
}

export function checkProposal(
  { options, count }: Pick<Question, "options" | "count">,
  { picks, details = [], text }: Omit<CommandOf<"propose">, "do">,
): Refusal | undefined {
  if (picks.length !== count || !allDifferent(picks)) {
    return refuse("wrong-count", count === 1 ? "Choose one." : `Choose ${count} different ones.`);
  }
  const chosen = picks.map((pick) => options.find(({ id }) => id === pick));
  if (chosen.includes(undefined)) return refuse("no-such-option", "That is not one of the choices.");
  const { parts = [], write } = (count === 1 ? chosen[0] : undefined) ?? {};
  const lacking = parts.find((part, index) => !fits(part, details[index]));
  if (lacking) return refuse("missing-detail", `Choose the ${lacking.name} too.`);
  if (details.length > parts.length) return refuse("extra-argument", "That choice takes no more details.");
  if (text === undefined) return undefined;
  if (write === undefined) return refuse("extra-argument", "That choice takes no name.");
  if ([...tidyText(text)].length <= MAX_NAME_LENGTH) return undefined;
  return refuse("name-too-long", `A name can have at most ${MAX_NAME_LENGTH} characters.`);
}

/** Enough ways to fill the parts that each value of each appears. */
function sampleDetails({ parts = [] }: Option): string[][] {
  const longest = Math.max(1, ...parts.map(({ values }) => values?.length ?? 1));
  return Array.from({ length: longest }, (_, index) =>
    parts.map(({ values }) => values?.[index % values.length] ?? ANY_ID),
  );
}

/** There can be thousands of proposals. Any is accepted; these take in every option and every detail. */
export function sampleProposals({ id, options, count }: PromptOf<"decision">): CommandOf<"propose">[] {
  const ids = options.map((option) => option.id);
  if (count > 1) {
    const starts = count === ids.length ? [0] : [...ids.keys()];
    return starts.map((start) => ({
      do: "propose",
      prompt: id,
      picks: [...ids, ...ids].slice(start, start + count),
    }));
  }
  return options.flatMap((option) =>
    sampleDetails(option).map((details) => ({
      do: "propose" as const,
      prompt: id,
      picks: [option.id],
      details,
    })),
  );
}
