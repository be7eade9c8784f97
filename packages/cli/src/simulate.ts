import { availableParallelism } from "node:os";
import { LEVELS, type Level } from "@feverline/bots/strategy";
import type { Hands } from "@feverline/rules/engine/state";
import { type Command, InvalidArgumentError, Option } from "commander";
import { describeSeries } from "./simulate/report.ts";

const MAX_JOBS = 256;

interface SimulateOptions {
  bot: Level;
  games: number;
  seed: string;
  players?: "2" | "3" | "4";
  epidemics: "4" | "5" | "6";
  hands: Hands;
  jobs: number;
  json?: boolean;
}

function countUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

export function addSimulate(program: Command): void {
  program
    .command("simulate")
    .description("have bots play Rapid Response, with random characters and no deal skipped")
    .addOption(new Option("--bot <level>", "who plays every seat").choices(LEVELS).default("quick"))
    .option("--games <number>", "how many games to play", countUpTo(1e9), 100)
    .option("--seed <text>", "the same seed gives the same results on any machine", "1")
    .addOption(
      new Option("--players <number>", "seats; 2, 3 and 4 in turn if left out").choices(["2", "3", "4"]),
    )
    .addOption(
      new Option("--epidemics <number>", "epidemics in the deck").choices(["4", "5", "6"]).default("4"),
    )
    .addOption(new Option("--hands <kind>", "who sees a hand").choices(["open", "private"]).default("open"))
    .option(
      "--jobs <number>",
      "threads to use; it changes no result",
      countUpTo(MAX_JOBS),
      availableParallelism(),
    )
    .option("--json", "print the results as one JSON value")
    .action(simulate);
}

async function simulate({
  bot,
  games,
  seed,
  players,
  epidemics,
  hands,
  jobs,
  json,
}: SimulateOptions): Promise<void> {
  // Loaded here so that the other commands start without the bots' weight.
  const { simulateGames } = await import("./simulate/games.ts");
  const series = {
    bot,
    seed,
    players: players && Number(players),
    epidemics: Number(epidemics) as 4 | 5 | 6,
    hands,
  };
  const report = await simulateGames(series, games, jobs);
  console.log(json ? JSON.stringify(report, null, 2) : describeSeries(report));
}
