import { AFFILIATION_NAMES, AFFILIATIONS } from "@feverline/rules/paper-ghosts/map";
import { ABILITIES } from "@feverline/rules/paper-ghosts/traits/abilities";
import { LIABILITIES } from "@feverline/rules/paper-ghosts/traits/liabilities";
import type { ReactElement } from "react";
import { FRAME_RULES } from "../../../table/campaign/rule-topics.ts";
import { characterTopic, eventTopic } from "../../../table/rulebook/cast-topics.tsx";
import { findTopic, type Rulebook, type Topic } from "../../../table/rulebook/rulebook.ts";
import { catalogue, type Having } from "../../../ui/text/catalogue.ts";
import rapidResponse from "../../outbreak/rulebook/book.tsx";
import { CLERKS } from "../cast/characters.ts";
import { FIRST_EVENT_CARDS } from "../cast/first-events.ts";
import { AGENT, EYE, Incident, Inline, SAFEHOUSE, SideMarker, Van } from "../map/symbols.tsx";
import { traitText } from "../passport/traits.tsx";
import { t } from "./messages.ts";

const legend = catalogue("ghosts-legend", {
  agent: "Agent",
  surveillance: "Surveillance",
  incident: "Incident",
  safehouse: "Safehouse",
  active: "Active team",
  idle: "Idle team",
});

const SYMBOLS: [name: string, art: ReactElement][] = [
  ...AFFILIATIONS.map((side): [string, ReactElement] => [
    AFFILIATION_NAMES[side],
    <SideMarker key={side} side={side} />,
  ]),
  [legend("agent"), AGENT],
  [legend("surveillance"), EYE],
  [legend("incident"), <Incident key="incident" />],
  [legend("safehouse"), SAFEHOUSE],
  [legend("active"), <Van key="active" side="allied" isActive />],
  [legend("idle"), <Van key="idle" side="allied" isActive={false} />],
];

const KEY = (
  <div className="rule-figure">
    {SYMBOLS.map(([name, art]) => (
      <span key={name} className="row">
        <Inline size={24}>{art}</Inline>
        {name}
      </span>
    ))}
  </div>
);

function topic(id: Having<typeof t, "body">, aliases: string[] = [], traits: readonly string[] = []): Topic {
  const entries = traits.map(traitText).map(({ name, effect }) => t("entry", { name, effect }));
  return {
    id,
    aliases: [...aliases, ...traits],
    title: t(id),
    body: [t(`${id}.body`), ...entries].join("\n"),
  };
}

/** The rules that are the same in every game. */
function shared(...ids: string[]): Topic[] {
  return ids.flatMap((id) => findTopic(rapidResponse.chapters, id) ?? []);
}

const CHAPTERS = {
  mission: [
    topic("goal", ["objectives", "supply"]),
    { ...topic("map"), figure: KEY },
    topic("setup"),
    topic("turn", ["end-turn", "actions"]),
    topic("unknown"),
  ],
  "your-actions": [
    topic("drive"),
    topic("scheduled-flight"),
    topic("stow-away"),
    topic("neutralize"),
    ...shared("share"),
    topic("build-safehouse"),
    topic("assemble"),
    topic("teams", ["drive-team"]),
    topic("identify"),
    topic("acquire"),
  ],
  "other-side": [
    topic("draw", ["hand-limit", "discard", "turns-left"]),
    topic("threat"),
    topic("escalation"),
    topic("incident"),
    topic("odds"),
  ],
  papers: [
    topic("surveillance"),
    topic("cover"),
    topic("alias", [], ABILITIES),
    topic("liability", [], LIABILITIES),
  ],
  "the-office": Object.keys(CLERKS).map((id) => characterTopic(id)),
  "event-cards": [
    ...shared("events"),
    ...Object.keys(FIRST_EVENT_CARDS).map((id) =>
      eventTopic(id, { aliases: id === "steamed-envelope" ? ["arrange"] : [] }),
    ),
  ],
  "the-year": [
    topic("months", ["funding"]),
    topic("budget"),
    topic("difficulty"),
    topic("fieldwork"),
    topic("casebook"),
    ...FRAME_RULES,
  ],
  together: [topic("window"), ...shared("consent", "undo"), topic("hands", ["show"])],
};

const book: Rulebook = {
  title: t("title"),
  chapters: (Object.keys(CHAPTERS) as (keyof typeof CHAPTERS)[]).map((id) => ({
    id,
    title: t(`chapter.${id}`),
    topics: CHAPTERS[id],
  })),
};

export default book;
