import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { isStrain, STRAIN_NAMES, STRAINS } from "@feverline/rules/outbreak/strains";
import { StrainMark } from "../../art/strain-mark.tsx";
import type { TablePlugin } from "../plugin/plugin.ts";
import { commands, eventCards } from "./commands.tsx";
import { events } from "./events.tsx";
import { cityFacts, hotSpots, marker, pieces } from "./map.tsx";
import { t } from "./messages.ts";
import { infectionChances } from "./odds.ts";
import { piles, status } from "./status.tsx";
import { strainName } from "./words.ts";

/** The table of both outbreak games. */
export const outbreakPlugin: TablePlugin<OutbreakView> = {
  marker,
  pieces,
  underlay: hotSpots,
  chances: infectionChances,
  cityFacts,
  status,
  piles,
  commands,
  eventCards,
  events,
  card(card, scene) {
    const strain = scene.board.byId.get(card)?.strain;
    if (!strain) return undefined;
    const mark = <StrainMark strain={strain} size={12} />;
    return {
      kind: strainName(scene, strain),
      mark,
      colour: `var(--${strain})`,
      order: String(STRAINS.indexOf(strain)),
    };
  },
  term: (value) =>
    isStrain(value) ? { text: STRAIN_NAMES[value], mark: <StrainMark strain={value} /> } : undefined,
  ending({ view }) {
    const key = `ending.${view.result?.reason}`;
    return t.has(key) ? t(key) : undefined;
  },
};
