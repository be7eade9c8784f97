import { outlineOf } from "@feverline/rules/campaign/outline";
import { describe, expect, test } from "vitest";
import { CAMPAIGNS } from "../campaigns.ts";
import { SUSPECTS } from "../paper-ghosts/edition-2/mystery.ts";
import { ART, galleryOf, likenessOf } from "./gallery.ts";

const editions = CAMPAIGNS.flatMap(({ id, editions }) =>
  editions.map(({ story }, index) => ({ game: id, edition: index + 1, story, art: ART[id][index] })),
);

describe.each(editions)("edition $edition of $game", ({ game, edition, story, art }) => {
  const roster = [{ id: "nurse", name: "Ann", retired: false }];
  const opened = (...journal) => galleryOf({ game, campaign: { edition, roster }, journal });

  test("everyone who speaks has a portrait", () => {
    const speakers = new Set(outlineOf(story).cards.flatMap(({ item }) => item.speaker ?? []));
    expect(speakers.size).toBeGreaterThan(3);
    expect([...speakers].filter((speaker) => !likenessOf(art, speaker, "Ann", roster))).toEqual([]);
  });

  test("each month has a picture of its own, which its briefing opens", () => {
    const shown = story.months.map(({ briefing }, index) => {
      const gallery = opened({ id: briefing.id, kind: "briefing" });
      expect([...gallery.keys()]).toEqual([`month:${index + 1}`]);
      return [...gallery.values()][0].svg;
    });
    expect(new Set(shown).size).toBe(12);
  });

  test("each new rule has a diagram, which its amendment opens", () => {
    const ids = story.amendments.map(({ id }) => id);
    expect(Object.keys(art.rules).sort()).toEqual(ids.toSorted());
    for (const id of ids) expect([...opened({ id, kind: "amendment" }).keys()]).toEqual([`rule:${id}`]);
  });

  test("C5: nothing is open before a card has been read", () => {
    expect(opened().size).toBe(0);
  });

  test("every picture has words, and is only shapes and letters", () => {
    for (const { svg, alt } of [art.speakers, art.months, art.rules].flatMap(Object.values)) {
      expect(alt).toMatch(/^[A-Z].{30,}\.$/);
      const elements = new Set([...svg.matchAll(/<(\w+)/g)].map(([, name]) => name));
      for (const name of elements)
        expect(["svg", "g", "path", "text", "clipPath", "linearGradient", "stop"]).toContain(name);
      expect(svg, alt).not.toMatch(/undefined|NaN|\[object|href|&/);
    }
  });
});

test("C5: naming a character after someone in the story does not unseal their portrait", () => {
  const { story } = editions.find(({ game, edition }) => game === "paper-ghosts" && edition === 2);
  const { item } = outlineOf(story).cards.find(({ item }) => item.speaker === "{character:forger}");
  const journal = [{ id: item.id, kind: "story", speaker: "Major Brik" }];
  expect([...galleryOf({ game: "paper-ghosts", campaign: { edition: 2, roster: [] }, journal })]).toEqual([
    ["speaker:Major Brik", { character: "forger" }],
  ]);
});

test("a suspect looks the same when they confess as when they are met or wronged", () => {
  const { story, art } = editions.find(({ game, edition }) => game === "paper-ghosts" && edition === 2);
  const cards = outlineOf(story).cards.map(({ item }) => item);
  for (const { id, name } of Object.values(SUSPECTS)) {
    for (const occasion of ["meet", "confession", "wronged"]) {
      const { speaker } = cards.find((card) => card.id === `${occasion}-${id}`);
      expect(likenessOf(art, speaker, speaker, [])).toBe(art.speakers[name]);
    }
  }
});
