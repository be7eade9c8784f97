// Teaches the expert's neural net by self-play:
// `npm run tune:chance -- --store DIR [--rounds 4] [--games 1700] [--epochs 8] [--seed TEXT] [--out FILE]`.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { deserialize, serialize } from "node:v8";
import { seedRng, shuffle } from "@feverline/rules/engine/random";
import { NeuralNet } from "../win-chance/neural-net.ts";
import { LEARNT } from "../win-chance/opinion.ts";
import { Descent, freshWeights, type PlayedGame } from "./descent.ts";
import { expertSelfPlay } from "./self-play.ts";

const GAMES_PER_STEP = 8;
const FIRST_RATE = 0.002;
const DECAY = 0.2;
const LAMBDA = 0.6;

const { values } = parseArgs({
  options: {
    store: { type: "string", default: "data/self-play" },
    rounds: { type: "string", default: "4" },
    games: { type: "string", default: "1700" },
    epochs: { type: "string", default: "8" },
    seed: { type: "string", default: "1" },
    out: { type: "string", default: "packages/bots/src/win-chance/weights.json" },
  },
});

/** From scratch each time, on every game in the store. */
function learn(games: PlayedGame[], epochs: number): number[] {
  const descent = new Descent(freshWeights(values.seed));
  const rng = seedRng(values.seed);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const pace = { rate: FIRST_RATE * (1 - (0.8 * epoch) / epochs), decay: DECAY, lambda: LAMBDA };
    shuffle(rng, games);
    for (let first = 0; first < games.length; first += GAMES_PER_STEP) {
      descent.learn(games.slice(first, first + GAMES_PER_STEP), pace);
    }
  }
  return Array.from(descent.averaged, (weight) => Number(weight.toFixed(4)));
}

mkdirSync(values.store, { recursive: true });
const games: PlayedGame[] = readdirSync(values.store).flatMap((file) =>
  deserialize(readFileSync(join(values.store, file))),
);
let net = LEARNT;
for (let round = 1; round <= Number(values.rounds); round++) {
  // No reported figure uses a seed of this form.
  const seed = `tuning/${values.seed}/${round}`;
  const played = Array.from({ length: Number(values.games) }, (_, index) => expertSelfPlay(net, seed, index));
  writeFileSync(join(values.store, `${encodeURIComponent(seed)}.bin`), serialize(played));
  games.push(...played);
  console.log(
    `Round ${round}: ${played.filter(({ won }) => won).length} of ${played.length} won; ${games.length} in the store`,
  );
  const weights = learn(games, Number(values.epochs));
  writeFileSync(values.out, `${JSON.stringify(weights)}\n`);
  net = new NeuralNet(weights);
}
