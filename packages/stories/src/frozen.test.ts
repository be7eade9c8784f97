import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { openRecord } from "@feverline/rules/campaign/campaign";
import { openState } from "@feverline/rules/engine/format";
import { describe, expect, test } from "vitest";
import { campaignNamed } from "./campaigns.ts";
import { GAMES, playOn } from "./testing/frozen.ts";

const WORDING = ["title", "speaker", "text", "rule", "label", "detail", "name"];

/** All of a story but its wording, which may be mended. */
function shapeOf(story) {
  return JSON.parse(JSON.stringify(story, (key, value) => (WORDING.includes(key) ? undefined : value)));
}

// `testing/freeze.ts` wrote these files, with the release that first had the edition. None may ever be changed.
const frozen = GAMES.flatMap((game) =>
  readdirSync(join(import.meta.dirname, game.id), { recursive: true })
    .filter((path) => path.endsWith("frozen.json.br"))
    .map((path) => ({
      game,
      edition: Number(/\d+/.exec(path)),
      file: join(import.meta.dirname, game.id, path),
    })),
);

test("every edition is frozen", () => {
  const editions = GAMES.flatMap(({ id }) => campaignNamed(id).editions.map((_, index) => [id, index + 1]));
  expect(frozen.map(({ game, edition }) => [game.id, edition])).toEqual(editions);
});

describe.each(frozen)("C13: edition $edition of $game.id", ({ game, edition, file }) => {
  const { story, samples } = JSON.parse(brotliDecompressSync(readFileSync(file)).toString());

  test("has the ids, order and effects that it was released with", () => {
    expect(shapeOf(campaignNamed(game.id).editions[edition - 1].story)).toEqual(shapeOf(story));
  });

  test("plays on from a record of every month, and from matches in mid-decision, with no card repeated or skipped", () => {
    expect(new Set(samples.map(({ record }) => record.campaign.month)).size).toBe(12);
    expect(samples.filter(({ state }) => state?.prompt.card).length).toBeGreaterThan(2);
    for (const { record, state, told } of samples) {
      expect(playOn(game, edition, { record: openRecord(record), state: state && openState(state) })).toEqual(
        told,
      );
    }
  });
});
