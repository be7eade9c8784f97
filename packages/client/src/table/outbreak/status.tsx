import { infectionCards } from "@feverline/rules/outbreak/infection";
import { OUTBREAK_LIMIT } from "@feverline/rules/outbreak/state";
import { STRAINS, type Strain } from "@feverline/rules/outbreak/strains";
import { CARDS_PER_DRAW, markerChance } from "@feverline/rules/play/player-deck";
import { Check, CheckCheck } from "lucide-react";
import { StrainMark } from "../../art/strain-mark.tsx";
import type { CardPile, StatusItem, Tone } from "../plugin/plugin.ts";
import { ground } from "../scene.ts";
import { percent } from "../words.tsx";
import { t } from "./messages.ts";
import { type OutbreakTable, strainName } from "./words.ts";

const LOW_SUPPLY = 6;

/** For a count that loses the game at zero. */
function toneOf(left: number, caution: number, danger: number): Tone | undefined {
  if (left <= danger) return "danger";
  return left <= caution ? "caution" : undefined;
}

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
  const { view, options } = scene;
  const turns = Math.floor(view.playerDeckSize / CARDS_PER_DRAW);
  const chance = markerChance(view);
  const epidemic: StatusItem = {
    key: "epidemic",
    label: t("status.chance"),
    shortLabel: t("status.chance.short"),
    value: percent(chance),
    tone: chance >= 0.5 ? "caution" : undefined,
    topic: "odds",
  };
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
      value: String(infectionCards(ground(scene))),
      detail: view.skipInfection ? t("status.curfew") : t("status.epidemics", { count: view.epidemics }),
      tone: view.skipInfection ? "good" : undefined,
      topic: "infection-rate",
    },
    {
      key: "turns",
      label: t("status.turns"),
      shortLabel: t("status.turns.short"),
      value: String(turns),
      tone: toneOf(turns, 5, 2),
      topic: "turns-left",
    },
    ...(options.odds && view.piles.length > 0 ? [epidemic] : []),
    ...STRAINS.map((strain) => strainItem(scene, strain)),
  ];
}

function knownLayers({ view }: OutbreakTable): CardPile[] {
  let depth = 0;
  return view.infectionLayers.flatMap(({ size, cards }, place) => {
    depth += size;
    const title = place === 0 ? t("pile.layer.first") : t("pile.layer", { number: place + 1 });
    const note = t(size === 1 ? "pile.layer.exact" : "pile.layer.note", { depth });
    return cards.length > 0 ? { key: `layer ${place}`, title, note, cards } : [];
  });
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
    ...(scene.options.odds ? knownLayers(scene) : []),
    ...(infectionRemoved.length > 0
      ? [{ key: "infection-removed", title: t("pile.removed"), cards: infectionRemoved }]
      : []),
  ];
}
