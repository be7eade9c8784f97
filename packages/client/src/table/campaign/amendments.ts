import type { AmendmentPage, Campaign } from "@feverline/rules/campaign/record";
import { slotLetter } from "@feverline/rules/campaign/record";
import type { Rules } from "@feverline/rules/engine/rules";
import type { Chapter, Topic } from "../rulebook/rulebook.ts";
import { t } from "./messages.ts";

type Origins = Rules["origins"];

export interface Slot {
  letter: string;
  page: AmendmentPage | undefined;
}

/** C5: a lettered slot for every amendment, opened or not. */
export function amendmentSlots({ amendments, slots }: Campaign): Slot[] {
  return Array.from({ length: slots.amendments }, (_, index) => {
    const letter = slotLetter(index);
    return { letter, page: amendments.find((page) => page.letter === letter) };
  });
}

function topicOf({ letter, page }: Slot, origins: Origins): Topic {
  if (!page) {
    return {
      id: `slot-${letter}`,
      title: t("amendment.blank.title", { letter }),
      body: t("amendment.blank"),
    };
  }
  return {
    id: page.id,
    aliases: [...origins].flatMap(([command, module]) => (module === page.id ? command : [])),
    title: t("amendment.title", { letter, title: page.title }),
    body: page.inForce ? page.text : `${t("amendment.lapsed")}\n${page.text}`,
  };
}

/** For `RulesContext`. A game outside a campaign has none. With `origins`, a command leads to its amendment's page. */
export function amendmentChapters(campaign: Campaign | undefined, origins: Origins = new Map()): Chapter[] {
  if (!campaign) return [];
  return [
    {
      id: "amendments",
      title: t("amendments"),
      topics: amendmentSlots(campaign).map((slot) => topicOf(slot, origins)),
    },
  ];
}
