import { FRAME_RULES } from "../../../table/campaign/rule-topics.ts";
import type { Chapter, Rulebook, Topic } from "../../../table/rulebook/rulebook.ts";
import type { EventText } from "../../../ui/art/cast.ts";
import type { Having } from "../../../ui/text/catalogue.ts";
import rapidResponse from "../../outbreak/rulebook/book.tsx";
import { STANDING_EVENTS } from "../events/standing.ts";
import { TRAIT_IDS, traitOf } from "../marks/traits.tsx";
import { t } from "./messages.ts";

function topic(
  id: Having<typeof t, "body">,
  aliases: string[] = [],
  entries: readonly EventText[] = [],
): Topic {
  const list = entries.map(({ name, effect }) => t("entry", { name, effect }));
  return { id, aliases, title: t(id), body: [t(`${id}.body`), ...list].join("\n") };
}

function traits(ids: readonly string[]): EventText[] {
  return ids.flatMap((id) => traitOf({ strainNames: {} }, id) ?? []);
}

const own: Chapter[] = [
  {
    id: "the-year",
    title: t("chapter.the-year"),
    topics: [
      topic("goal", ["objectives", "strains"]),
      topic("months"),
      topic("funding"),
      topic("setup", ["difficulty"]),
      ...FRAME_RULES,
    ],
  },
  {
    id: "wounds",
    title: t("chapter.wounds"),
    topics: [
      topic("outbreak", ["outbreaks"]),
      topic("panic", ["toll"]),
      topic("scars", [], traits(TRAIT_IDS.scars)),
    ],
  },
  {
    id: "after",
    title: t("chapter.after"),
    topics: [
      topic("upgrades"),
      topic("standing-event", Object.keys(STANDING_EVENTS), Object.values(STANDING_EVENTS)),
      topic("starting-lab"),
      topic("character-upgrade", [], traits(TRAIT_IDS.upgrades)),
      topic("weakness", ["cure-at-once"], traits(TRAIT_IDS.weaknesses)),
    ],
  },
];

const replaced = new Set(own.flatMap(({ topics }) => topics.map(({ id }) => id)));
const inherited = rapidResponse.chapters.map((chapter) => ({
  ...chapter,
  topics: chapter.topics.filter(({ id }) => !replaced.has(id)),
}));

const book: Rulebook = { title: t("title"), chapters: [...own, ...inherited] };

export default book;
