// Tunes the outbreak bot by self-play: `npm run tune -- [--rounds 8] [--games 400] [--seed TEXT] [--out FILE]`.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { TUNING, type Tuning, WEIGHT_NAMES } from "../outbreak/weights.ts";
import { Fit } from "./fit.ts";
import { type Lesson, selfPlay } from "./self-play.ts";

/** Older games were played with weights too unlike the latest. */
const ROUNDS_KEPT = 5;

const { values } = parseArgs({
  options: {
    rounds: { type: "string", default: "8" },
    games: { type: "string", default: "400" },
    seed: { type: "string", default: "1" },
    out: { type: "string", default: "packages/bots/src/outbreak/tuning.json" },
  },
});
const games = Number(values.games);

function save(tuning: Tuning): void {
  const lines = WEIGHT_NAMES.map((name) => `  "${name}": [${tuning[name].join(", ")}]`);
  writeFileSync(values.out, `{\n${lines.join(",\n")}\n}\n`);
}

let tuning = TUNING;
let lessons: Lesson[] = [];
let fit: Fit | undefined;
for (let round = 1; round <= Number(values.rounds); round++) {
  // No reported figure uses a seed of this form.
  const seed = `tuning/${values.seed}/${round}`;
  const played = Array.from({ length: games }, (_, index) => selfPlay(tuning, seed, index));
  console.log(`Round ${round}: ${played.filter(({ won }) => won).length} of ${games} won`);
  lessons = [...lessons, ...played].slice(-ROUNDS_KEPT * games);
  fit ??= new Fit(tuning, lessons[0]?.turns[0]?.background.length ?? 0);
  tuning = fit.learn(lessons);
  save(tuning);
}
