import type { Option } from "@feverline/rules/campaign/decisions";
import type { PromptOf } from "@feverline/rules/engine/vocabulary";
import { isBurned } from "@feverline/rules/paper-ghosts/cover";
import { type Alias, countAt, type GhostView } from "@feverline/rules/paper-ghosts/state";
import { bestOf } from "../counting/tables.ts";
import type { Plan } from "../strategy.ts";

/** The best first. Anything that is not listed comes last. */
const LIKED: Record<string, readonly string[]> = {
  muster: ["begin"],
  character: ["interpreter", "forger", "dispatcher", "registrar", "auditor"],
  "new-alias": ["impresario", "customs-officer", "house-agent", "correspondent", "piano-tuner"],
  liability: ["weak-eyes", "seasick", "loose-tongue", "bad-credit", "stage-fright", "memorable-face"],
  events: [
    ...["touring-orchestra", "bank-holiday", "recall-telegram", "overtime", "left-luggage", "sleeper-train"],
    ...["vacant-flat", "official-denial", "misfiled", "tip-off", "steamed-envelope"],
  ],
};

const GOOD_ASSETS = [
  "alarm-clock",
  "address-book",
  "motor-scooter",
  "field-radio",
  "deportation-forms",
  "diplomatic-bag",
];
/** Well-connected cities of each affiliation, in the order that they are bought. */
const GOOD_SITES = ["cairo", "moscow", "colombo", "sao-paulo", "shanghai", "havana", "manila"];

function placeIn(list: readonly string[], id: string): number {
  return list.includes(id) ? list.indexOf(id) : list.length;
}

export function inOrderOfLiking(topic: string, ids: readonly string[]): string[] {
  const liked = LIKED[topic] ?? [];
  return ids.toSorted((a, b) => placeIn(liked, a) - placeIn(liked, b));
}

function aliasWorth(alias: Alias | undefined): number {
  if (!alias || isBurned(alias)) return 0;
  const ability = placeIn(LIKED["new-alias"] ?? [], alias.ability ?? "");
  return 5 + Math.min(alias.concealed, 4) + 2 * alias.assets.length - ability - alias.liabilities.length / 2;
}

function aliasCalled({ dossier }: GhostView, id: string): Alias | undefined {
  return dossier?.aliases.find((alias) => alias.id === id);
}

function isInUse(view: GhostView, id: string): boolean {
  return view.seats.some(({ character }) => character === aliasCalled(view, id)?.character);
}

/** A purchase, with its alias or city and how much it is wanted. */
function appraise(view: GhostView, { id, parts }: Option): { id: string; detail?: string; want: number } {
  const values = parts?.[0]?.values ?? [];
  if (id === "done") return { id, want: 0 };
  if (id === "permanent-safehouse") {
    const detail = GOOD_SITES.find((city) => values.includes(city));
    const owned = view.dossier?.permanent.length ?? 0;
    return { id, detail, want: detail === undefined ? -1 : 26 - 4 * owned };
  }
  if (id === "counter-surveillance") {
    const open = values.filter((city) => !view.dossier?.permanent.includes(city));
    const detail = bestOf(open, (city) => countAt(view.surveillance, city));
    return { id, detail, want: detail === undefined ? -1 : 2 * countAt(view.surveillance, detail) };
  }
  const owners = values.filter((alias) => isInUse(view, alias));
  const detail = bestOf(owners, (alias) => aliasWorth(aliasCalled(view, alias)));
  const good = detail !== undefined && GOOD_ASSETS.includes(id);
  return { id, detail, want: good ? 12 - GOOD_ASSETS.indexOf(id) : -1 };
}

/** A bot's answer to a question of the campaign. It has no view on the story, or on a proposal. */
export function answerDecision(view: GhostView, prompt: PromptOf<"decision">): Plan[] {
  const { id, topic, options, count, proposal } = prompt;
  const propose = (picks: string[], details: string[], reason: string): Plan[] => [
    { commands: [{ do: "propose", prompt: id, picks, details }], reason },
  ];
  if (proposal) return [{ commands: [{ do: "vote", prompt: id, agree: true }], reason: "That will do." }];
  if (topic === "story") return [];
  if (topic === "budget") {
    const best = bestOf(
      options.map((option) => appraise(view, option)),
      ({ want }) => want,
    );
    return best ? propose([best.id], best.detail ? [best.detail] : [], "The best use of the budget.") : [];
  }
  const ids = options.map((option) => option.id);
  const byWorth = ids.toSorted((a, b) => aliasWorth(aliasCalled(view, b)) - aliasWorth(aliasCalled(view, a)));
  if (topic === "give-up-alias")
    return propose(byWorth.slice(-1), [], "The alias that will be missed least.");
  const picks = topic === "alias" ? byWorth : inOrderOfLiking(topic, ids);
  const parts = options.find((option) => option.id === picks[0])?.parts ?? [];
  const details = parts.map(({ values }) => values?.[0] ?? "default");
  return propose(picks.slice(0, count), details, "The most useful of these.");
}
