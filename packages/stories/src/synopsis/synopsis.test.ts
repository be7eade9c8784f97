import { outlineOf } from "@feverline/rules/campaign/outline";
import { describe, expect, test } from "vitest";
import { campaignNamed } from "../campaigns.ts";
import { GAMES } from "../testing/frozen.ts";
import { SYNOPSES, synopsisOf } from "./synopsis.ts";

const EDITIONS = GAMES.flatMap((game) =>
  campaignNamed(game.id).editions.map(({ story }, index) => ({ ...game, story, edition: index + 1 })),
);

describe.each(EDITIONS)(
  "the synopsis of edition $edition of $id",
  ({ id, story, edition, Group, outcomes }) => {
    const lines = SYNOPSES[id][edition - 1];

    test("speaks only of cards and choices that the story has", () => {
      const known = outlineOf(story).cards.flatMap(({ item }) => [
        item.id,
        ...(item.options ?? []).map((option) => `${item.id} ${option.id}`),
      ]);
      const named = lines.map(({ card, chosen }) => (chosen ? `${card} ${chosen}` : card));
      expect(named.filter((name) => !known.includes(name))).toEqual([]);
    });

    test("C5: tells nothing unread or unchosen, moves on with every month, and stays short", () => {
      const group = new Group({}, edition);
      group.preferred = ["school", "basement"];
      const told = [synopsisOf(group.record)];
      while (group.record.campaign.month < 12) {
        const { journal, campaign } = group.play(outcomes[0]).record;
        told.push(synopsisOf(group.record));
        for (const text of told.at(-1)) {
          const sources = lines.filter((line) => line.text === text);
          const isTrue = ({ card, chosen }) =>
            journal.some((read) => read.id === card) && (!chosen || chosen === campaign.flags[card]);
          expect(sources.some(isTrue), text).toBe(true);
        }
        expect(told.at(-1).join(" ").split(" ").length).toBeLessThanOrEqual(120);
      }
      expect(told[0]).toEqual([]);
      expect(told[3].join(" ")).toMatch(/night school|in the basement/);
      expect(new Set(told.map(String)).size).toBeGreaterThanOrEqual(11);
    });
  },
);
