import { itemAt, sumOf } from "../counting/tables.ts";
import { FastGame, PLAYING, turnsLeftOf, WON } from "../fast-model/game.ts";
import type { Line } from "../outbreak/turn/moves.ts";
import { bestByOpening, type Candidate, type Effort } from "../outbreak/turn/search.ts";
import type { Judge } from "../win-chance/judge.ts";
import { chanceOf } from "../win-chance/net/neural-net.ts";
import type { Knowledge } from "./knowledge.ts";
import { followLine } from "./moves.ts";
import type { Player } from "./player.ts";

const THOROUGH: Effort = { beam: 16, ends: 12, keep: 40 };
const GLANCE: Effort = { beam: 1, ends: 2, keep: 1 };
/** How many plans go into each round, and how many futures each has met by its end. */
const ROUNDS = [
  { plans: 5, futures: 6 },
  { plans: 3, futures: 12 },
  { plans: 2, futures: 24 },
] as const;
/** A rollout plays so many more turns, or to the end if that is no more than `ENDGAME` turns away. */
const DEPTH = 2;
const ENDGAME = 3;
/** A plan that the judge puts this far behind, in log odds, gets no rollouts. */
const MARGIN = 0.2;
/** The judge's first opinion counts as much as so many futures. */
const FIRST_OPINION = 10;
/** A plan is dropped once it is so many standard errors behind. */
const SURE = 1.5;
/** Beyond this chance of winning, or short of the opposite, rollouts have nothing to gain. */
const SETTLED = 0.995;
const MAX_REMEMBERED = 256;

interface Contender {
  candidate: Candidate;
  /** By future: the chance of winning at the end of its rollout. */
  chances: number[];
  score: number;
}

const trial = new FastGame();
/** A bot plans again after each command, and meets the same positions. This only saves time: it changes no choice. */
const remembered = new Map<string, number[]>();

/** The chance of winning once a turn's actions have ended. */
export function chanceNow(judge: Judge, game: FastGame): number {
  if (game.result !== PLAYING || turnsLeftOf(game) === 0) return Number(game.result === WON);
  return chanceOf(judge.afresh(game));
}

function rollOut(player: Player, game: FastGame): number {
  const turns = turnsLeftOf(game) <= ENDGAME ? ENDGAME : DEPTH;
  player.endActions(game);
  for (let turn = 0; turn < turns; turn++) {
    player.drawCards(game);
    player.infect(game);
    if (game.result !== PLAYING) break;
    followLine(game, itemAt(player.search.run(game, GLANCE), 0).line);
    player.endActions(game);
  }
  return chanceNow(player.judge, game);
}

function chancesAfter(knowledge: Knowledge, line: Line | undefined): number[] {
  followLine(trial.copyFrom(knowledge.game), line);
  const key = `${knowledge.name}/${trial.tidy().describe()}`;
  const chances = remembered.get(key) ?? [];
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(key, chances);
  return chances;
}

function couldOvertake({ chances, score }: Contender, leader: Contender, futures: number): boolean {
  let [sum, squares] = [0, 0];
  for (let index = 0; index < futures; index++) {
    const gap = itemAt(chances, index) - itemAt(leader.chances, index);
    sum += gap;
    squares += gap * gap;
  }
  const variance = Math.max(0, squares - (sum * sum) / futures) / (futures - 1);
  return leader.score - score <= SURE * Math.sqrt(variance / (futures + FIRST_OPINION));
}

/**
 * The ways for the active seat to spend the rest of its turn, the best first. The closest few meet the same futures,
 * in which the whole team plays on, and those that fall behind are dropped round by round.
 */
export function rankPlans(player: Player, knowledge: Knowledge): Candidate[] {
  const candidates = player.search.run(knowledge.game, THOROUGH);
  const best = itemAt(candidates, 0).worth;
  if (Math.abs(chanceOf(best) - 0.5) > SETTLED - 0.5 || turnsLeftOf(knowledge.game) === 0) return candidates;
  const close = candidates.filter(({ worth }) => worth >= best - MARGIN);
  let contenders = bestByOpening(close, ([move]) => move)
    .slice(0, ROUNDS[0].plans)
    .map(
      (candidate): Contender => ({ candidate, chances: chancesAfter(knowledge, candidate.line), score: 0 }),
    );
  for (const { plans, futures } of ROUNDS) {
    contenders = contenders.slice(0, plans);
    if (contenders.length === 1) break;
    for (const contender of contenders) {
      const { candidate, chances } = contender;
      while (chances.length < futures) {
        followLine(knowledge.future(chances.length, trial), candidate.line);
        chances.push(rollOut(player, trial.tidy()));
      }
      const sum = sumOf(chances.slice(0, futures));
      contender.score = (sum + FIRST_OPINION * chanceOf(candidate.worth)) / (futures + FIRST_OPINION);
    }
    const leader = itemAt(
      contenders.sort((a, b) => b.score - a.score),
      0,
    );
    contenders = contenders.filter((contender) => couldOvertake(contender, leader, futures));
  }
  const chosen = contenders[0]?.candidate ?? itemAt(candidates, 0);
  return [chosen, ...candidates.filter((candidate) => candidate !== chosen)];
}
