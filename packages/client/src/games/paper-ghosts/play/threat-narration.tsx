import type { CityId } from "@feverline/rules/engine/vocabulary";
import { regionName } from "@feverline/rules/paper-ghosts/map";
import {
  type Counts,
  countAt,
  ESCALATION,
  INCIDENT_SUPPLY,
  type IncidentEffect,
  setCount,
} from "@feverline/rules/paper-ghosts/state";
import { Archive, Moon, Shuffle, Siren } from "lucide-react";
import type { CardFace } from "../../../table/plugin/plugin.ts";
import { cardNames, cityName } from "../../../table/words.tsx";
import { AGENT, Incident, Inline } from "../map/symbols.tsx";
import type { GhostPlugin, GhostTable } from "../plugin.ts";
import { t } from "./messages.ts";

const AGENT_MARK = <Inline size={15}>{AGENT}</Inline>;
const INCIDENT_MARK = (
  <Inline size={15}>
    <Incident />
  </Inline>
);

export const ESCALATION_FACE: CardFace = {
  name: t("headline.escalation"),
  kind: t("card.player"),
  colour: "var(--danger)",
  picture: (
    <svg viewBox="0 0 92 80" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h92v80H0Z" fill="#8f2114" />
      <path d="M12 66h17V52h17V38h17V24h17V10M72 18l8-8 8 8" fill="none" stroke="#fbf6e9" strokeWidth={4} />
    </svg>
  ),
};

export function withCount(counts: Counts, city: CityId, count: number): Counts {
  const changed = { ...counts };
  setCount(changed, city, count);
  return changed;
}

function effectText(scene: GhostTable, effect: IncidentEffect | null): string {
  if (!effect) return t("effect.none");
  return t(`effect.${effect.kind}`, {
    region: "region" in effect ? regionName(effect.region) : "",
    cities: "cities" in effect ? cardNames(scene, effect.cities) : "",
  });
}

/** What the other side does. */
export const threatNarration: GhostPlugin["events"] = {
  "threat-card"({ city, from }, scene) {
    const name = { city: cityName(scene, city) };
    const drawn = { cards: [city], deck: t("card.threat"), city, sound: "card" } as const;
    if (from === "bottom") return { ...drawn, text: t("told.bottom", name), pauseMs: 1200 };
    return { ...drawn, text: t("told.card", name), unlogged: true, pauseMs: 750 };
  },
  "agents-placed": ({ city, count, total }, scene) => ({
    text: t(count === total ? "told.agents.first" : "told.agents", {
      city: cityName(scene, city),
      count,
      total,
    }),
    mark: AGENT_MARK,
    city,
    sound: "infect",
    pauseMs: 700,
    apply: (view) => ({ ...view, agents: withCount(view.agents, city, total) }),
  }),
  "agents-removed": ({ city, count, total, by }, scene) => ({
    text: t(by === "neutralize" || by === "sweep" ? `told.${by}` : "told.leave", {
      city: cityName(scene, city),
      count,
    }),
    mark: AGENT_MARK,
    tone: by === "neutralize" ? undefined : "good",
    city,
    sound: "treat",
    quiet: by === "neutralize" && scene.view.you.includes(scene.view.active),
    pauseMs: by === "neutralize" ? 600 : 1100,
    apply: (view) => ({ ...view, agents: withCount(view.agents, city, total) }),
  }),
  "threat-reshuffled": () => ({
    text: t("told.reshuffled"),
    mark: <Shuffle size={14} aria-hidden />,
    pauseMs: 1200,
  }),
  "threat-skipped": () => ({
    text: t("told.skipped"),
    mark: <Moon size={14} aria-hidden />,
    tone: "good",
    pauseMs: 1200,
  }),
  "threat-card-filed": ({ city }, scene) => ({
    text: t("told.filed", { city: cityName(scene, city) }),
    mark: <Archive size={14} aria-hidden />,
    tone: "good",
    city,
    pauseMs: 900,
  }),
  escalation: ({ count, level }) => ({
    text: t("told.escalation", { number: count, level }),
    headline: t("headline.escalation"),
    mark: <Siren size={14} aria-hidden />,
    tone: "danger",
    cards: [ESCALATION],
    sound: "epidemic",
    pauseMs: 1700,
    apply: (view) => ({ ...view, escalations: count }),
  }),
  incident: ({ city, count }, scene) => ({
    text: t("told.incident", { city: cityName(scene, city), number: count, limit: INCIDENT_SUPPLY }),
    headline: t("headline.incident"),
    mark: INCIDENT_MARK,
    tone: "danger",
    city,
    sound: "outbreak",
    pauseMs: 1600,
    apply: (view) => ({
      ...view,
      incidents: withCount(view.incidents, city, countAt(view.incidents, city) + 1),
    }),
  }),
  "incident-effect": ({ card, effect }, scene) => ({
    text: t("told.effect", { effect: effectText(scene, effect), card: cityName(scene, card) }),
    mark: <Archive size={14} aria-hidden />,
    cards: [card],
    deck: t("card.threat"),
    sound: "card",
    pauseMs: 3000,
  }),
  "incident-removed": ({ city }, scene) => ({
    text: t("told.denied", { city: cityName(scene, city) }),
    mark: INCIDENT_MARK,
    tone: "good",
    city,
    sound: "shield",
    pauseMs: 1000,
    apply: (view) => ({
      ...view,
      incidents: withCount(view.incidents, city, countAt(view.incidents, city) - 1),
    }),
  }),
};
