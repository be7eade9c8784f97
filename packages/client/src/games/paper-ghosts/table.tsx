import "./office.css";
import { woundsOf } from "./map/wounds.ts";
import "./cast/characters.ts";
import { AFFILIATION_NAMES, isAffiliation } from "@feverline/rules/paper-ghosts/map";
import { affiliationOf, ESCALATION, type GhostView } from "@feverline/rules/paper-ghosts/state";
import { campaignPlugin } from "../../table/campaign/plugin.tsx";
import type { PluginFiles } from "../../table/plugin/load.ts";
import { ground } from "../../table/scene.ts";
import { eventCards } from "./cast/first-events.ts";
import { cityCard, cityFacts, threatChances } from "./map/facts.tsx";
import { pieces, underlay } from "./map/pieces.tsx";
import { SideMark, SideMarker } from "./map/symbols.tsx";
import { objectives } from "./objectives/objectives.tsx";
import { passportNarration, Scratch } from "./passport/narration.tsx";
import { panels, prompts, seat, seatFacts } from "./passport/seats.tsx";
import { commands } from "./play/commands.tsx";
import { fieldNarration } from "./play/field-narration.tsx";
import { ending, piles, status } from "./play/status.tsx";
import { ESCALATION_FACE, threatNarration } from "./play/threat-narration.tsx";
import type { GhostPlugin } from "./plugin.ts";
import { annals } from "./year/annals.ts";
import { Basement } from "./year/basement.tsx";
import { topics } from "./year/topics.tsx";

const frame = campaignPlugin<GhostView>({
  topics,
  objectives,
  monthPicture: (month) => <Basement month={month} />,
});

const ghosts: GhostPlugin = {
  skin: "records-office",
  marker: (city, scene) => <SideMarker side={affiliationOf(ground(scene), city)} />,
  pieces,
  underlay,
  wounds: ({ view }) => woundsOf(view.surveillance, view.dossier?.burns),
  chances: threatChances,
  cityFacts,
  card: (card, scene) => (card === ESCALATION ? ESCALATION_FACE : cityCard(card, scene)),
  seat,
  seatFacts,
  status,
  piles,
  ending,
  commands,
  eventCards,
  prompts,
  events: { ...threatNarration, ...fieldNarration, ...passportNarration },
  term: (value) =>
    isAffiliation(value) ? { text: AFFILIATION_NAMES[value], mark: <SideMark side={value} /> } : undefined,
  panels,
  annals,
  Overlay: Scratch,
};

export default [frame, ghosts];

export const MODULE_PLUGINS: PluginFiles = import.meta.glob<{ default: object }>("./**/*.table.{ts,tsx}");
