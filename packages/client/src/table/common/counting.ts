/** The counters and piles that come from the decks, which every game has. */
import type { View } from "@feverline/rules/engine/state";
import type { Layer } from "@feverline/rules/play/layers";
import { CARDS_PER_DRAW, markerChance } from "@feverline/rules/play/player-deck";
import { catalogue } from "../../ui/text/catalogue.ts";
import type { CardPile, StatusItem, Tone } from "../plugin/plugin.ts";
import type { TableScene } from "../scene.ts";
import { percent } from "../words.tsx";

const t = catalogue("counting", {
  turns: "Turns left",
  "turns.short": "Turns",
  layer: "Known {{deck}} cards, layer {{number}}",
  "layer.first": "Known to be on top of the {{deck}} deck",
  "layer.note": "In some order, within the next {{depth}} cards.",
  "layer.exact": "Card {{depth}} from the top.",
});

/** For a count that loses the game at zero. */
export function toneOf(left: number, caution: number, danger: number): Tone | undefined {
  if (left <= danger) return "danger";
  return left <= caution ? "caution" : undefined;
}

export function turnsItem({ playerDeckSize }: View): StatusItem {
  const turns = Math.floor(playerDeckSize / CARDS_PER_DRAW);
  return {
    key: "turns",
    label: t("turns"),
    shortLabel: t("turns.short"),
    value: String(turns),
    tone: toneOf(turns, 5, 2),
    topic: "turns-left",
  };
}

/** The chance of an epidemic or an escalation in the next draw, at a table that shows the odds. */
export function markerItems(
  { view, options }: TableScene,
  words: Pick<StatusItem, "key" | "label" | "shortLabel">,
): StatusItem[] {
  if (!options.odds || view.piles.length === 0) return [];
  const chance = markerChance(view);
  return [{ ...words, value: percent(chance), tone: chance >= 0.5 ? "caution" : undefined, topic: "odds" }];
}

/** `deck` is its name in mid-sentence: "infection". */
export function knownLayers({ options }: TableScene, layers: readonly Layer[], deck: string): CardPile[] {
  if (!options.odds) return [];
  let depth = 0;
  return layers.flatMap(({ size, cards }, place) => {
    depth += size;
    const title = t(place === 0 ? "layer.first" : "layer", { deck, number: place + 1 });
    const note = t(size === 1 ? "layer.exact" : "layer.note", { depth });
    return cards.length > 0 ? { key: `layer ${place}`, title, note, cards } : [];
  });
}
