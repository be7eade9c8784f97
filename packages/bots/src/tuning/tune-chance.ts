// Teaches the expert's neural net by self-play, starting from the weights that it has:
// `npm run tune:chance -- [--games 60000] [--rate 0.0004] [--last-rate 0.00004] [--seed TEXT] [--weights FILE]`.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { pick, seedRng } from "@feverline/rules/engine/random";
import { Player } from "../expert/player.ts";
import { Judge } from "../win-chance/judge.ts";
import { NeuralNet } from "../win-chance/net/neural-net.ts";
import { packWeights, unpackWeights } from "../win-chance/net/stored-weights.ts";
import { Descent, type PlayedGame } from "./descent.ts";
import { type ExpertGame, expertSelfPlay } from "./expert-play.ts";

const GAMES_PER_STEP = 8;
const GAMES_BEFORE_LEARNING = 600;
/** How many of the latest games are learnt from, and how often each is on average. */
const REMEMBERED = 15_000;
const REPLAYS = 2;
const DECAY = 0.1;
const LAMBDA = 0.7;
const GAMES_PER_REPORT = 2800;

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "60000" },
    rate: { type: "string", default: "0.0004" },
    "last-rate": { type: "string", default: "0.00004" },
    seed: { type: "string", default: "1" },
    weights: { type: "string", default: "packages/bots/src/win-chance/weights.json" },
  },
});

// No reported figure uses a seed of this form.
const seed = `tuning/${values.seed}`;
const rng = seedRng(seed);
const descent = new Descent(unpackWeights(JSON.parse(readFileSync(values.weights, "utf8"))));
const player = new Player(new Judge(new NeuralNet(descent.averaged)));
const remembered: PlayedGame[] = [];
const games = Number(values.games);
let latest: ExpertGame[] = [];

function report(played: number): void {
  const rates = [4, 5, 6].map((epidemics) => {
    const own = latest.filter((game) => game.epidemics === epidemics);
    return `${((100 * own.filter(({ won }) => won).length) / own.length).toFixed(1)}%`;
  });
  console.log(`${played} games: ${rates.join(", ")} of the latest won at 4, 5 and 6 epidemics`);
  writeFileSync(values.weights, `${JSON.stringify(packWeights(descent.averaged), null, 2)}\n`);
  latest = [];
}

for (let index = 0; index < games; index++) {
  const game = expertSelfPlay(player, seed, index);
  remembered[index % REMEMBERED] = game;
  latest.push(game);
  if ((index + 1) % GAMES_PER_STEP === 0 && index >= GAMES_BEFORE_LEARNING) {
    const rate = Number(values.rate) + ((Number(values["last-rate"]) - Number(values.rate)) * index) / games;
    for (let replay = 0; replay < REPLAYS; replay++)
      descent.learn(
        Array.from({ length: GAMES_PER_STEP }, () => pick(rng, remembered)),
        { rate, decay: DECAY, lambda: LAMBDA },
      );
    player.judge.net.weights.set(descent.averaged);
  }
  if ((index + 1) % GAMES_PER_REPORT === 0 || index + 1 === games) report(index + 1);
}
