import "../cast/responders.ts";
import "../cast/response-events.ts";
import { EPIDEMIC } from "@feverline/rules/outbreak/epidemic";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { isStrain, STRAIN_NAMES, STRAINS } from "@feverline/rules/outbreak/strains";
import type { CardFace, TablePlugin } from "../../../table/plugin/plugin.ts";
import { StrainMark } from "../strain-mark.tsx";
import { commands, eventCards } from "./commands.tsx";
import { events } from "./events.tsx";
import { cityFacts, hotSpots, marker, pieces } from "./map.tsx";
import { t } from "./messages.ts";
import { infectionChances } from "./odds.ts";
import { piles, status } from "./status.tsx";
import { strainName } from "./words.ts";

const EPIDEMIC_FACE: CardFace = {
  name: t("headline.epidemic"),
  kind: t("card.player"),
  colour: "var(--danger)",
  picture: (
    <svg viewBox="0 0 92 80" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h92v80H0Z" fill="#8f2114" />
      <g fill="#fbf6e9" fillOpacity={0.12}>
        {[14, 28, 44, 62].map((radius) => (
          <circle key={radius} cx={52} cy={18} r={radius} />
        ))}
      </g>
      <path
        d="M0 58h18l5-9 6 15 7-22 6 26 10-50 9 52 6-16 4 4h21"
        fill="none"
        stroke="#fbf6e9"
        strokeWidth={3}
        strokeLinejoin="round"
      />
    </svg>
  ),
};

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
    if (card === EPIDEMIC) return EPIDEMIC_FACE;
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
