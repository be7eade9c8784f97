import { infectionCards } from "@feverline/rules/outbreak/infection";
import { OUTBREAK_LIMIT } from "@feverline/rules/outbreak/state";
import { STRAINS, type Strain } from "@feverline/rules/outbreak/strains";
import { Check, CheckCheck } from "lucide-react";
import { knownLayers, markerItems, toneOf, turnsItem } from "../../../table/common/counting.ts";
import type { CardPile, StatusItem } from "../../../table/plugin/plugin.ts";
import { ground } from "../../../table/scene.ts";
import { StrainMark } from "../strain-mark.tsx";
import { t } from "./messages.ts";
import { type OutbreakTable, strainName } from "./words.ts";

const LOW_SUPPLY = 6;

function strainItem(scene: OutbreakTable, strain: Strain): StatusItem {
  const cure = scene.view.cures[strain];
  const left = scene.view.supply[strain];
  const warning = toneOf(left, LOW_SUPPLY, 3);
  const Tick = { none: undefined, cured: Check, eradicated: CheckCheck }[cure];
  return {
    key: strain,
    label: strainName(scene, strain),
    value: cure === "eradicated" ? "–" : String(left),
    detail: t(cure === "none" && warning ? "status.low" : `status.${cure}`),
    mark: (
      <span className="cure-mark">
        <StrainMark strain={strain} size={13} />
        {Tick && <Tick size={14} strokeWidth={3.5} aria-hidden />}
      </span>
    ),
    tone: warning ?? (Tick && "good"),
    topic: "supply",
  };
}

export function status(scene: OutbreakTable): StatusItem[] {
  const { view } = scene;
  return [
    {
      key: "outbreaks",
      label: t("status.outbreaks"),
      value: String(view.outbreaks),
      detail: t("status.of", { limit: OUTBREAK_LIMIT }),
      meter: { filled: view.outbreaks, of: OUTBREAK_LIMIT },
      tone: toneOf(OUTBREAK_LIMIT - view.outbreaks, 4, 2),
      topic: "outbreak",
    },
    {
      key: "rate",
      label: t("status.rate"),
      shortLabel: t("status.rate.short"),
      value: view.skipInfection ? t("status.skip") : String(infectionCards(ground(scene))),
      detail: view.skipInfection ? t("status.curfew") : t("status.epidemics", { count: view.epidemics }),
      tone: view.skipInfection ? "good" : undefined,
      topic: "infection-rate",
    },
    turnsItem(view),
    ...markerItems(scene, {
      key: "epidemic",
      label: t("status.chance"),
      shortLabel: t("status.chance.short"),
    }),
    ...STRAINS.map((strain) => strainItem(scene, strain)),
  ];
}

export function piles(scene: OutbreakTable): CardPile[] {
  const { infectionDiscard, infectionRemoved } = scene.view;
  return [
    {
      key: "infection-discard",
      title: t("pile.discard"),
      note: t("pile.discard.note"),
      cards: infectionDiscard,
    },
    ...knownLayers(scene, scene.view.infectionLayers, t("pile.deck")),
    ...(infectionRemoved.length > 0
      ? [{ key: "infection-removed", title: t("pile.removed"), cards: infectionRemoved }]
      : []),
  ];
}
