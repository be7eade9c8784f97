import { characterTopic, eventTopic } from "../../../table/rulebook/cast-topics.tsx";
import type { Rulebook, Topic } from "../../../table/rulebook/rulebook.ts";
import type { Having } from "../../../ui/text/catalogue.ts";
import { RESPONDERS } from "../cast/responders.ts";
import { RESPONSE_EVENTS } from "../cast/response-events.ts";
import { OutbreakFigure, StrainsFigure } from "./figures.tsx";
import { t } from "./messages.ts";

function topic(id: Having<typeof t, "body">, extras: Pick<Topic, "aliases" | "figure"> = {}): Topic {
  return { id, title: t(id), body: t(`${id}.body`), ...extras };
}

function finePrint(id: string): string {
  const key = `${id}.body`;
  return t.has(key) ? t(key) : "";
}

const ABILITY_COMMANDS: Record<string, string[]> = {
  archivist: ["archive"],
  controller: ["rendezvous"],
  rigger: ["supply-run"],
  "early-warning": ["arrange"],
};

function character(id: string): Topic {
  return characterTopic(id, { aliases: ABILITY_COMMANDS[id], finePrint: finePrint(id) });
}

function event(id: string): Topic {
  return eventTopic(id, { aliases: ABILITY_COMMANDS[id], finePrint: finePrint(id) });
}

const book: Rulebook = {
  title: t("title"),
  chapters: [
    {
      id: "mission",
      title: t("chapter.mission"),
      topics: [
        topic("goal", { aliases: ["strains"], figure: <StrainsFigure /> }),
        topic("losing", { aliases: ["supply", "supplies", "cases", "turns-left"] }),
        topic("setup", { aliases: ["difficulty"] }),
        topic("turn", { aliases: ["end-turn", "actions"] }),
      ],
    },
    {
      id: "your-actions",
      title: t("chapter.your-actions"),
      topics: [
        topic("drive", { aliases: ["move", "travel"] }),
        topic("direct-flight"),
        topic("charter-flight"),
        topic("shuttle"),
        topic("treat"),
        topic("build-lab", { aliases: ["labs"] }),
        topic("share", { aliases: ["give", "take"] }),
        topic("cure", { aliases: ["cures"] }),
        topic("eradication"),
      ],
    },
    {
      id: "spread",
      title: t("chapter.spread"),
      topics: [
        topic("draw", { aliases: ["cards"] }),
        topic("hand-limit", { aliases: ["discard"] }),
        topic("infect", { aliases: ["infection", "infection-rate"] }),
        topic("epidemic", { aliases: ["epidemics"] }),
        topic("outbreak", { aliases: ["outbreaks"], figure: <OutbreakFigure /> }),
        topic("odds"),
      ],
    },
    {
      id: "the-team",
      title: t("chapter.the-team"),
      topics: [topic("characters"), ...Object.keys(RESPONDERS).map(character)],
    },
    {
      id: "event-cards",
      title: t("chapter.event-cards"),
      topics: [topic("events", { aliases: ["play"] }), ...Object.keys(RESPONSE_EVENTS).map(event)],
    },
    {
      id: "together",
      title: t("chapter.together"),
      topics: [
        topic("window", { aliases: ["windows"] }),
        topic("consent"),
        topic("undo"),
        topic("hands", { aliases: ["show"] }),
      ],
    },
  ],
};

export default book;
