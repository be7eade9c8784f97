import type { CityId } from "@feverline/rules/engine/vocabulary";
import { openObjectives } from "@feverline/rules/paper-ghosts/objectives";
import type { GhostView } from "@feverline/rules/paper-ghosts/state";
import { Crosshair, Flame, NotebookPen } from "lucide-react";
import type { TopicUi } from "../../../table/campaign/campaign-ui.ts";
import { FRAME_TOPICS } from "../../../table/campaign/decision/topics.tsx";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { isolated } from "../../../ui/text/names.ts";
import { casebookPanels, withAccusations } from "../casebook/at-table.tsx";
import { wordTag } from "../inquiry/art.tsx";
import { creditStatus, PIN_SITTER, PinPhoto } from "../inquiry/pin-file.tsx";
import { withInquiry } from "../inquiry/shown.ts";
import { FaceMaker } from "../passport/face-maker.tsx";
import { objectiveTitle } from "../play/commands.tsx";
import { amended } from "../play/field-narration.tsx";
import type { GhostPlugin, GhostTable, TaskUi } from "../plugin.ts";
import { difficultyText } from "../year/difficulty.ts";
import { aliasOption } from "../year/topics.tsx";

const t = catalogue("fieldwork", {
  met: "{{name}} goes into the casebook.",
  "clue.washington": "A clue about Washington goes into the casebook.",
  "clue.moscow": "A clue about Moscow goes into the casebook.",
  moved: "The target of “{{title}}” moves from {{from}} to {{to}}.",
  "moved.headline": "Target moves",
  difficulty: "The difficulty is now {{difficulty}}.",
  givenUp: "{{name}} is given up, and can never be used again.",
  "credit.up": "PIN's credit rises to {{total}}.",
  "credit.down": "PIN's credit falls to {{total}}.",
  "stop.tag": "Esc. {{number}}",
  "stop.fact": "The target of “{{title}}” moves here at escalation {{number}}",
  "meet.there": "a character is there",
  "meet.ready": "Now end the turn",
  "surrender.title": "Which alias do you give up?",
  "surrender.lead": "It is burned for good, with all its assets. Only one with half its cover left will do.",
  "surrender.action": "Give up this alias",
  "surrender.stamp": "Given up",
  "pin.title": "Who is PIN?",
  "pin.lead": "Give her a face and a name. She keeps both for the rest of the year.",
  "pin.option": "Her photograph and her name",
  "pin.name": "Her real name",
  "pin.action": "This is her",
  "pin.stamp": "Invented",
  "pin.told": "PIN is {{name}}.",
});

const CASEBOOK_MARK = <NotebookPen size={14} aria-hidden />;

/** P51: where each moving target will be, and at which escalation. */
function comingStops({ view }: GhostTable): { title: string; city: CityId; number: number }[] {
  return openObjectives(view).flatMap(({ title, itinerary = [], byEscalation = Infinity }) =>
    itinerary
      .map((city, place) => ({ title, city, number: view.escalations + place + 1 }))
      .filter(({ number }) => number < byEscalation),
  );
}

/** P49: a city that is listed twice needs two characters. */
const meet: TaskUi = {
  standing({ cities }, { view }) {
    const leads = cities.map((city, entry) => {
      const taken = cities.slice(0, entry).filter((other) => other === city).length;
      const isMet = view.seats.filter((seat) => seat.city === city).length > taken;
      return isMet ? { city, state: "met" as const, note: t("meet.there") } : { city };
    });
    const done = leads.filter(({ state }) => state).length;
    const ready = done === leads.length && { note: t("meet.ready"), tone: "good" as const };
    return { leads, progress: { done, of: leads.length }, ...ready };
  },
};

const surrender: Partial<TopicUi<GhostView>> = {
  title: () => t("surrender.title"),
  lead: () => t("surrender.lead"),
  face: aliasOption,
  action: () => t("surrender.action"),
  moment: ({ title, subtitle, picture }) => ({
    title,
    subtitle,
    picture,
    stamp: t("surrender.stamp"),
    tone: "danger",
  }),
  narrate: () => undefined,
};

const pin: Partial<TopicUi<GhostView>> = {
  title: () => t("pin.title"),
  lead: () => t("pin.lead"),
  face: () => ({ title: t("pin.option") }),
  firstPicks: () => ["pin"],
  Details: (props) => <FaceMaker {...props} sitter={PIN_SITTER} />,
  detailsPicture: (face) => <PinPhoto face={face} />,
  nameLabel: t("pin.name"),
  action: () => t("pin.action"),
  moment: ({ title, picture }, { text }) => ({
    title: text ?? title,
    picture,
    stamp: t("pin.stamp"),
    tone: "good",
  }),
  narrate: ({ text }) => ({ text: t("pin.told", { name: isolated(text ?? "") }) }),
};

export default {
  panels: casebookPanels,
  status: creditStatus,
  tasks: { meet },
  topics: { story: withAccusations(FRAME_TOPICS.story as TopicUi), "give-up-alias": surrender, pin },
  pieces: (scene) =>
    comingStops(scene).map(({ city, number }) =>
      wordTag(`stop-${city}-${number}`, city, t("stop.tag", { number })),
    ),
  cityFacts: (city, scene) =>
    comingStops(scene).flatMap((stop) => (stop.city === city ? { text: t("stop.fact", stop) } : [])),
  events: {
    "suspect-met": ({ name }) => ({ text: t("met", { name }), mark: CASEBOOK_MARK }),
    "clue-filed": ({ capital }) => ({ text: t(`clue.${capital}`), mark: CASEBOOK_MARK, tone: "good" }),
    "target-moved": ({ objective, from, to }, scene) => ({
      text: t("moved", {
        title: objectiveTitle(scene, objective),
        from: cityName(scene, from),
        to: cityName(scene, to),
      }),
      headline: t("moved.headline"),
      mark: <Crosshair size={14} aria-hidden />,
      tone: "caution",
      city: to,
      legs: [{ from, to, flown: true }],
      sound: "move",
      pauseMs: 2000,
      apply: amended(objective, ({ itinerary }) => ({ targets: [to], itinerary: itinerary?.slice(1) })),
    }),
    "difficulty-changed": ({ difficulty }) => ({
      text: t("difficulty", { difficulty: difficultyText(difficulty).label }),
    }),
    "alias-given-up": ({ name }) => ({
      text: t("givenUp", { name: isolated(name) }),
      mark: <Flame size={14} aria-hidden />,
      tone: "danger",
    }),
    "credit-changed": ({ by, total }, { view }) => ({
      text: t(by > 0 ? "credit.up" : "credit.down", { total }),
      tone: by > 0 ? "good" : "danger",
      sound: "stamp",
      pauseMs: view.phase === "before" ? undefined : 1400,
      apply: withInquiry(({ pin: known }) => ({ pin: known && { ...known, credit: total } })),
    }),
  },
} satisfies GhostPlugin;
