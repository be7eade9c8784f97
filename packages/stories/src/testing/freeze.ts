/**
 * Writes what this release stores of an edition, and the cards that it then reads, to be kept unchanged for good.
 * Run it once, as the edition is released: npx tsx packages/stories/src/testing/freeze.ts EDITION
 */
import { writeFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { clone } from "@feverline/rules/engine/clone";
import { createSampleYear, GAMES, playOn } from "./frozen.ts";

const edition = Number(process.argv[2]);

for (const game of GAMES) {
  const { story, stored } = createSampleYear(game, edition);
  const samples = stored.map((sample) => ({ ...sample, told: playOn(game, edition, clone(sample)) }));
  const file = new URL(`../${game.id}/edition-${edition}/frozen.json.br`, import.meta.url);
  writeFileSync(file, brotliCompressSync(JSON.stringify({ story, samples })), { flag: "wx" });
}
