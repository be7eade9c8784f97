import { agentsLeft } from "@feverline/rules/paper-ghosts/agents";
import { INCIDENT_SUPPLY, threatLevel, totalOf } from "@feverline/rules/paper-ghosts/state";
import { knownLayers, markerItems, toneOf, turnsItem } from "../../../table/common/counting.ts";
import type { CardPile, StatusItem } from "../../../table/plugin/plugin.ts";
import type { GhostTable } from "../plugin.ts";
import { t } from "./messages.ts";

export function status(scene: GhostTable): StatusItem[] {
  const { view } = scene;
  if (view.phase === "before" && view.threatDeckSize === 0) return [];
  const incidents = totalOf(view.incidents);
  const blackout: StatusItem = {
    key: "blackout",
    label: t("status.blackout"),
    value: t("status.blackout.value"),
    tone: "good",
  };
  return [
    {
      key: "incidents",
      label: t("status.incidents"),
      value: String(incidents),
      detail: t("status.of", { limit: INCIDENT_SUPPLY }),
      meter: { filled: incidents, of: INCIDENT_SUPPLY },
      tone: toneOf(INCIDENT_SUPPLY - incidents, 3, 1),
      topic: "incident",
    },
    {
      key: "agents",
      label: t("status.agents"),
      value: String(agentsLeft(view)),
      detail: t("status.agents.detail"),
      tone: toneOf(agentsLeft(view), 8, 4),
      topic: "supply",
    },
    {
      key: "level",
      label: t("status.level"),
      shortLabel: t("status.level.short"),
      value: view.skipThreat ? t("status.skip") : String(threatLevel(view.escalations)),
      detail: t(view.skipThreat ? "status.level.skipped" : "status.level.detail"),
      tone: view.skipThreat ? "good" : undefined,
      topic: "threat",
    },
    turnsItem(view),
    ...markerItems(scene, {
      key: "escalation",
      label: t("status.chance"),
      shortLabel: t("status.chance.short"),
    }),
    ...(view.skipSurveillance ? [blackout] : []),
  ];
}

export function piles(scene: GhostTable): CardPile[] {
  const { threatDiscard, threatLayers, coldFile } = scene.view;
  return [
    { key: "threat-discard", title: t("pile.discard"), note: t("pile.discard.note"), cards: threatDiscard },
    ...knownLayers(scene, threatLayers, t("pile.deck")),
    { key: "cold-file", title: t("pile.cold"), note: t("pile.cold.note"), cards: coldFile },
  ];
}

export function ending({ view: { result } }: GhostTable): string | undefined {
  const why = `ending.${result?.reason}`;
  return result && t.has(why) ? t("ending.graded", { why: t(why), grade: result.outcome }) : undefined;
}
