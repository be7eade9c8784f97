import "./cast.ts";
import type { CardId } from "@feverline/rules/engine/vocabulary";
import type { YearView } from "@feverline/rules/long-year/state";
import { isStrain, nameOfStrain } from "@feverline/rules/outbreak/strains";
import { Microscope } from "lucide-react";
import { t as campaignText } from "../../table/campaign/messages.ts";
import { monthName } from "../../table/campaign/months.ts";
import { campaignPlugin } from "../../table/campaign/plugin.tsx";
import type { PluginFiles } from "../../table/plugin/load.ts";
import type { CardFace, StatusItem } from "../../table/plugin/plugin.ts";
import { cardNames } from "../../table/words.tsx";
import { eventText } from "../../ui/art/cast.ts";
import { EventFace } from "../../ui/art/event-face.tsx";
import { StrainMark } from "../outbreak/strain-mark.tsx";
import { outbreakPlugin } from "../outbreak/table/plugin.tsx";
import { pluginsOf, type YearPlugin, type YearTable, yearOf } from "./amendment.tsx";
import { topics } from "./decisions/topics.tsx";
import { cityFacts, laidOf, pieces, underlay } from "./map.tsx";
import { t } from "./messages.ts";
import { events } from "./narration.tsx";
import { objectives } from "./objectives.ts";
import { Season } from "./season.tsx";
import { seat, seatFacts } from "./team.tsx";
import { panels } from "./weaknesses.tsx";

/** L14: a city card that bears an event shows both. */
function card(city: CardId, { view }: YearTable): Partial<CardFace> | undefined {
  const event = view.standingEvents[city];
  if (!event) return undefined;
  const { name, effect } = eventText(event);
  const picture = (
    <>
      <EventFace event={event} />
      <span className="standing-ribbon">{name} </span>
    </>
  );
  return { text: t("standing.text", { event: name, effect }), picture };
}

const yearPlugin: YearPlugin = {
  pieces: (scene) => pieces(yearOf(scene), laidOf(scene.view)),
  underlay: (scene, chart) => underlay(yearOf(scene), laidOf(scene.view), chart),
  wounds: ({ view }) => view.panic,
  cityFacts: (city, scene) => cityFacts(yearOf(scene), laidOf(scene.view), city),
  seat,
  seatFacts,
  card,
  events,
  panels,
  commands: {
    "cure-at-once": {
      label: t("cure-at-once"),
      icon: Microscope,
      isNeeded: ({ view }) => Object.values(view.weaknesses).some((own) => own.includes("familiar")),
      button: (commands) => ({
        detail: t("cure-at-once.detail"),
        commands,
        asks: true,
        reason: t("cure-at-once.lacking"),
      }),
      questions: { cards: t("cure-at-once.cards") },
      describe: ({ cards }, scene) => t("cure-at-once.do", { cards: cardNames(scene, cards) }),
    },
  },
  tokens: {
    cordon: {
      shape: "help",
      glyph: "M-5-4v9M5-4v9M-5-2q5 4 10 0M-5 1.5q5 4 10 0",
      fact: t("cordon.fact"),
      tone: "good",
      placed: (words) => t("cordon.placed", words),
    },
  },
  causes: { cordon: t("cordon.cause") },
  term: (value, { view }) =>
    isStrain(value) ? { text: nameOfStrain(view, value), mark: <StrainMark strain={value} /> } : undefined,
  ending: ({ view }) => (view.result?.reason === "objectives" ? t("ending.objectives") : undefined),
};

const frame = campaignPlugin<YearView>({
  topics,
  objectives,
  monthPicture: (month) => <Season month={month} />,
});

/** Before the deal there is nothing to count. */
function status(scene: YearTable): StatusItem[] {
  const { phase, campaign } = scene.view;
  if (phase !== "before" || !campaign) {
    const amended = (item: StatusItem): StatusItem =>
      pluginsOf(scene).reduce((latest, plugin) => plugin.counter?.(latest, scene) ?? latest, item);
    return outbreakPlugin.status?.(scene).map(amended) ?? [];
  }
  return [
    { key: "month", label: campaignText("month"), value: monthName(campaign.month), topic: "months" },
    { key: "funding", label: campaignText("funding"), value: String(campaign.funding), topic: "funding" },
  ];
}

export default [{ ...outbreakPlugin, status }, frame, yearPlugin];

export const MODULE_PLUGINS: PluginFiles = import.meta.glob<{ default: object }>("./**/*.table.{ts,tsx}");
