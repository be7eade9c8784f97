import type { Option, Part, Question } from "@feverline/rules/campaign/decisions";
import type { CityId, CommandOf } from "@feverline/rules/engine/vocabulary";

/** An answer in the making. A detail that has yet to be chosen is "". */
export interface Draft {
  picks: string[];
  details: string[];
  text: string;
}

/** Parts and a name belong to a single pick only. */
export function detailedOption(
  { options, count }: Question,
  { picks }: Pick<Draft, "picks">,
): Option | undefined {
  return count === 1 ? options.find(({ id }) => id === picks[0]) : undefined;
}

export function draftOf(question: Question, wanted: readonly string[]): Draft {
  const ids = question.options.map(({ id }) => id);
  const picks = ids.length === question.count ? ids : wanted.filter((id) => ids.includes(id));
  const option = detailedOption(question, { picks });
  return {
    picks: picks.slice(0, question.count),
    details: (option?.parts ?? []).map(({ values }) => (values?.length === 1 ? (values[0] ?? "") : "")),
    text: option?.write ?? "",
  };
}

/** The draft with other picks. A name that was typed and a face that was made stay, where they are for the same thing. */
export function withPicks(question: Question, draft: Draft, picks: readonly string[]): Draft {
  const next = draftOf(question, picks);
  if (detailedOption(question, draft)?.write !== next.text) return next;
  const parts = detailedOption(question, next)?.parts ?? [];
  const details = next.details.map((usual, index) =>
    parts[index]?.values ? usual : (draft.details[index] ?? ""),
  );
  return { picks: next.picks, details, text: draft.text };
}

export function withDetail(draft: Draft, index: number, value: string): Draft {
  return { ...draft, details: draft.details.with(index, value) };
}

export function missingPart(question: Question, draft: Draft): Part | undefined {
  return detailedOption(question, draft)?.parts?.find((_, index) => !draft.details[index]);
}

export function proposalOf(question: Question, draft: Draft): CommandOf<"propose"> | undefined {
  if (draft.picks.length !== question.count || missingPart(question, draft)) return undefined;
  const { picks, details, text } = draft;
  const isNamed = detailedOption(question, draft)?.write !== undefined && text.trim() !== "";
  return { do: "propose", picks, details, ...(isNamed ? { text } : {}) };
}

/** What picking each city on the map would make of the draft: a detail of its option, or else an option. */
export function draftsByCity(
  question: Question,
  draft: Draft,
  shown: readonly Option[],
  isCity: (id: string) => boolean,
): Map<CityId, Draft> {
  const parts = detailedOption(question, draft)?.parts ?? [];
  const index = parts.findIndex(({ values }) => values !== null && values.length > 1 && values.every(isCity));
  const cities = parts[index]?.values;
  if (cities) return new Map(cities.map((city) => [city, withDetail(draft, index, city)]));
  const placed = shown.flatMap(({ id, city }) => (city ? [[city, draftOf(question, [id])] as const] : []));
  const drafts = new Map(placed);
  return question.count === 1 && drafts.size === placed.length && drafts.size > 1 ? drafts : new Map();
}
