import type { CityId } from "@feverline/rules/engine/vocabulary";
import { AFFILIATION_NAMES } from "@feverline/rules/paper-ghosts/map";
import type { GhostView, Objective, Team, Token } from "@feverline/rules/paper-ghosts/state";
import { Crosshair, RotateCcw, SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { commonEvents } from "../../../table/common/events.tsx";
import type { Narration } from "../../../table/plugin/plugin.ts";
import { cardName, cityName, who } from "../../../table/words.tsx";
import { Inline, SAFEHOUSE, TokenTag, Van } from "../map/symbols.tsx";
import { traitText } from "../passport/traits.tsx";
import { type GhostPlugin, type GhostTable, tokenAppearance } from "../plugin.ts";
import { objectiveTitle } from "./commands.tsx";
import { t } from "./messages.ts";

type GhostNarration = Narration<GhostView>;

const SAFEHOUSE_MARK = <Inline size={15}>{SAFEHOUSE}</Inline>;
const OBJECTIVE_MARK = <Crosshair size={14} aria-hidden />;
const JOURNEYS = { burn: "told.burn", expulsions: "told.expulsions", "stow-away": "told.stowed" } as const;

function vanMark({ affiliation }: Pick<Team, "affiliation">, isActive: boolean): ReactElement {
  return (
    <Inline size={15}>
      <Van side={affiliation} isActive={isActive} />
    </Inline>
  );
}

/** Takes the first piece that is like `piece` to another city, or off the map. */
function shifted<T extends Team | Token>(pieces: readonly T[], piece: T, to: CityId | null): T[] {
  const index = pieces.findIndex((one) =>
    Object.entries(piece).every(([key, value]) => one[key as keyof T] === value),
  );
  if (index < 0) return [...pieces];
  return to === null ? pieces.toSpliced(index, 1) : pieces.with(index, { ...piece, city: to });
}

export function amended(
  id: string,
  change: (objective: Objective) => Partial<Objective>,
): GhostNarration["apply"] {
  return (view) => ({
    ...view,
    objectives: view.objectives.map((one) => (one.id === id ? { ...one, ...change(one) } : one)),
  });
}

function aboutToken(scene: GhostTable, { kind, city }: Token, text: string | undefined): GhostNarration {
  const appearance = tokenAppearance(scene, kind);
  const mark = appearance && (
    <Inline size={15}>
      <TokenTag appearance={appearance} />
    </Inline>
  );
  return text ? { text, mark, city, sound: "move", pauseMs: 1000 } : {};
}

/** What the characters do, and what comes of it. */
export const fieldNarration: GhostPlugin["events"] = {
  moved(event, scene) {
    const usual = commonEvents?.moved?.(event, scene) as GhostNarration | undefined;
    if (!Object.hasOwn(JOURNEYS, event.how)) return usual;
    const words = { who: who(scene, event.pawn), city: cityName(scene, event.to) };
    const told = { ...usual, text: t(JOURNEYS[event.how as keyof typeof JOURNEYS], words) };
    return event.how === "stow-away" ? told : { ...told, quiet: false, pauseMs: 1400 };
  },
  "safehouse-built": ({ seat, city, from }, scene) => ({
    text: from
      ? t("told.built.moved", {
          who: who(scene, seat),
          city: cityName(scene, city),
          from: cityName(scene, from),
        })
      : t("told.built", { who: who(scene, seat), city: cityName(scene, city) }),
    mark: SAFEHOUSE_MARK,
    city,
    sound: "build",
    quiet: scene.view.you.includes(seat),
    pauseMs: 700,
    apply: (view) => ({
      ...view,
      safehouses: [...view.safehouses.filter((site) => site !== from && site !== city), city],
    }),
  }),
  "safehouse-closed": ({ city }, scene) => ({
    text: t("told.closed", { city: cityName(scene, city) }),
    mark: SAFEHOUSE_MARK,
    tone: "danger",
    city,
    pauseMs: 1400,
    apply: (view) => ({ ...view, safehouses: view.safehouses.filter((site) => site !== city) }),
  }),
  "team-assembled": ({ seat, affiliation, city, from, lent }, scene) => ({
    text: t(lent ? "told.lent" : "told.assembled", {
      who: who(scene, seat),
      side: AFFILIATION_NAMES[affiliation],
      city: cityName(scene, city),
    }),
    mark: vanMark({ affiliation }, true),
    tone: "good",
    city,
    sound: "build",
    pauseMs: 1200,
    apply: (view) => ({
      ...view,
      teams: from
        ? shifted(view.teams, { affiliation, city: from }, city)
        : [...view.teams, { affiliation, city }],
    }),
  }),
  "team-moved": ({ seat, affiliation, from, to, active }, scene) => ({
    text: t(active ? "told.team.active" : "told.team.idle", {
      side: AFFILIATION_NAMES[affiliation],
      city: cityName(scene, to),
    }),
    mark: vanMark({ affiliation }, active),
    city: to,
    legs: [{ from, to, flown: !scene.board.byId.get(from)?.neighbours.includes(to) }],
    sound: "move",
    quiet: scene.view.you.includes(seat),
    pauseMs: 450,
    apply: (view) => ({ ...view, teams: shifted(view.teams, { affiliation, city: from }, to) }),
  }),
  "team-lost": ({ affiliation, city }, scene) => ({
    text: t("told.team.lost", { side: AFFILIATION_NAMES[affiliation], city: cityName(scene, city) }),
    mark: vanMark({ affiliation }, false),
    tone: "danger",
    city,
    pauseMs: 1400,
    apply: (view) => ({ ...view, teams: shifted(view.teams, { affiliation, city }, null) }),
  }),
  "target-revealed": ({ objective, city }, scene) => ({
    text: t("told.revealed", { title: objectiveTitle(scene, objective), city: cityName(scene, city) }),
    headline: t("headline.revealed"),
    mark: OBJECTIVE_MARK,
    cards: [city],
    city,
    sound: "event",
    pauseMs: 2200,
    apply: amended(objective, () => ({ targets: [city] })),
  }),
  "candidate-ruled-out": ({ objective, city }, scene) => ({
    text: t("told.ruledOut", { title: objectiveTitle(scene, objective), city: cityName(scene, city) }),
    mark: <SearchX size={14} aria-hidden />,
    city,
    pauseMs: 1300,
    apply: amended(objective, ({ ruledOut }) => ({ ruledOut: [...ruledOut, city] })),
  }),
  "objective-settled"({ objective, status }, scene) {
    if (status === "open") return undefined;
    return {
      text: t(`told.${status}`, { title: objectiveTitle(scene, objective) }),
      headline: t(`headline.${status}`),
      mark: OBJECTIVE_MARK,
      tone: status === "complete" ? "good" : "danger",
      sound: status === "complete" ? "cure" : "stamp",
      pauseMs: 1800,
      apply: amended(objective, () => ({ status })),
    };
  },
  "objective-advanced"({ objective, done, needed }, scene) {
    const apply = amended(objective, ({ task }) => ({ task: task && { ...task, done } }));
    // The last step is told by the objective's being complete.
    if (done === needed) return { apply };
    const text = t("told.advanced", { title: objectiveTitle(scene, objective), done, needed });
    return { text, mark: OBJECTIVE_MARK, tone: "good", pauseMs: 1000, apply };
  },
  "action-refunded": ({ seat, by }, scene) => ({
    text: t("told.refunded", { who: who(scene, seat), trait: traitText(by).name }),
    mark: <RotateCcw size={14} aria-hidden />,
    pauseMs: 800,
  }),
  "card-recovered": ({ seat, card }, scene) => ({
    text: t("told.recovered", { who: who(scene, seat), card: cardName(scene, card) }),
    cards: [card],
    sound: "card",
    pauseMs: 1000,
  }),
  "token-placed": ({ kind, city }, scene) => ({
    ...aboutToken(
      scene,
      { kind, city },
      tokenAppearance(scene, kind)?.placed?.(cityName(scene, city), { city, scene }),
    ),
    apply: (view) => ({ ...view, tokens: [...view.tokens, { kind, city }] }),
  }),
  "token-moved": ({ kind, from, to }, scene) => ({
    ...aboutToken(
      scene,
      { kind, city: to },
      tokenAppearance(scene, kind)?.moved?.(cityName(scene, to), { city: to, scene }),
    ),
    apply: (view) => ({ ...view, tokens: shifted(view.tokens, { kind, city: from }, to) }),
  }),
  "token-removed": ({ kind, city, by }, scene) => ({
    ...aboutToken(scene, { kind, city }, tokenAppearance(scene, kind)?.removed?.(cityName(scene, city), by)),
    apply: (view) => ({ ...view, tokens: shifted(view.tokens, { kind, city }, null) }),
  }),
};
