import type { Option } from "@feverline/rules/campaign/decisions";
import { campaignOf, type RosterEntry } from "@feverline/rules/campaign/record";
import { Coins, type LucideIcon, Play, Undo2 } from "lucide-react";
import { characterText, eventText } from "../../../ui/art/cast.ts";
import { EventFace } from "../../../ui/art/event-face.tsx";
import { Portrait } from "../../../ui/art/portrait.tsx";
import { isolated } from "../../../ui/text/names.ts";
import { useTable } from "../../controls.ts";
import type { TableScene } from "../../scene.ts";
import { cardNames, spelledOut } from "../../words.tsx";
import type { Face, TopicUi } from "../campaign-ui.ts";
import { t } from "../messages.ts";
import { monthName } from "../months.ts";
import { YearLine } from "../year-line.tsx";

export function characterFace({ id, name }: Pick<RosterEntry, "id" | "name">): Face {
  const { role, ability } = characterText(id);
  return { title: name, subtitle: role, text: ability, picture: <Portrait character={id} shape="square" /> };
}

export function eventFace(id: string): Face {
  const { name, effect } = eventText(id);
  return { title: name, text: effect, picture: <EventFace event={id} /> };
}

const MUSTER_ICONS = { begin: Play, "correct-funding": Coins, "take-back": Undo2 };

/** The frame's own options before a game. A game that adds a setting falls back on this for the rest. */
export function musterFace({ id, label }: Option, { view }: TableScene): Face {
  if (id !== "begin" && id !== "correct-funding" && id !== "take-back")
    return { title: label ?? spelledOut(id) };
  const { month, funding } = campaignOf(view);
  const Icon: LucideIcon = MUSTER_ICONS[id];
  return {
    title: t(`muster.${id}`, { month: monthName(month) }),
    text: t(`muster.${id}.text`, { funding }),
    picture: <Icon size={26} aria-hidden />,
  };
}

const muster: TopicUi = {
  title: (_question, { view }) => t("muster.title", { month: monthName(campaignOf(view).month) }),
  lead: () => t("muster.lead"),
  Intro: function YearSoFar() {
    return <YearLine campaign={campaignOf(useTable().view)} />;
  },
  face: (option, _question, scene) => musterFace(option, scene),
  firstPicks: () => ["begin"],
  partLabel: ({ name }) => (name === "funding" ? t("muster.funding") : undefined),
  action: ([pick]) => (pick === "begin" ? t("muster.begin.action") : undefined),
  narrate: () => undefined,
};

const character: TopicUi = {
  title({ owner }, { names }) {
    const seat = owner ?? 0;
    const name = names[seat];
    const isOnlySeat = name && names.indexOf(name) === names.lastIndexOf(name);
    return isOnlySeat
      ? t("character.title.named", { name: isolated(name) })
      : t("character.title", { seat: seat + 1 });
  },
  lead: () => t("character.lead"),
  face: ({ id, label = id }) => characterFace({ id, name: label }),
  nameLabel: t("character.name"),
  action: () => t("character.action"),
  narrate: ({ owner, text }) => ({
    text: t("told.character", { name: isolated(text ?? ""), seat: (owner ?? 0) + 1 }),
  }),
};

const events: TopicUi = {
  title: ({ count }) => t("events.title", { count }),
  lead: () => t("events.lead"),
  layout: "cards",
  face: ({ id }) => eventFace(id),
  firstPicks: ({ about }) => String(about?.last ?? "").split(","),
  action: () => t("events.action"),
  narrate: ({ picks }, scene) => ({ text: t("told.events", { events: cardNames(scene, picks) }) }),
};

const story: TopicUi = {
  title: ({ card }) => card?.title ?? "",
  lead: () => t("story.lead"),
  moment: (face) => ({ ...face, stamp: t("story.stamp") }),
};

export const FRAME_TOPICS: Record<string, TopicUi> = { muster, character, events, story };
