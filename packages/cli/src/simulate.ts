import { availableParallelism } from "node:os";
import { LEVELS, type Level } from "@feverline/bots/strategy";
import { CAMPAIGN_GAME_IDS } from "@feverline/rules/engine/game-ids";
import { RefusedError } from "@feverline/rules/engine/refusal";
import type { Hands } from "@feverline/rules/engine/state";
import { DIFFICULTIES, type Difficulty } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import { type Command, InvalidArgumentError, Option } from "commander";
import { describeFileError } from "./files.ts";
import { describeSeries } from "./simulate/report.ts";

const MAX_JOBS = 256;
const MAX_EDITION = 1000;

interface SimulateOptions {
  bot: Level;
  games: number;
  seed: string;
  players?: "2" | "3" | "4";
  campaign?: (typeof CAMPAIGN_GAME_IDS)[number];
  runs: number;
  edition?: number;
  records?: string;
  epidemics?: "4" | "5" | "6";
  difficulty?: Difficulty;
  hands?: Hands;
  jobs?: number;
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
    .description(
      "have bots play Rapid Response, with random characters and no deal skipped, or whole campaigns",
    )
    .addOption(new Option("--bot <level>", "who plays every seat").choices(LEVELS).default("quick"))
    .option("--games <number>", "how many games to play", countUpTo(1e9), 100)
    .addOption(
      new Option("--campaign <name>", "play whole campaigns instead")
        .choices(CAMPAIGN_GAME_IDS)
        .conflicts("games"),
    )
    .option("--runs <number>", "how many campaigns to play", countUpTo(1e6), 10)
    .option("--edition <number>", "the edition of the story (default: the newest)", countUpTo(MAX_EDITION))
    .option("--records <folder>", "write each campaign's record there, as year-N.json")
    .option("--seed <text>", "the same seed gives the same results on any machine", "1")
    .addOption(
      new Option("--players <number>", "seats; 2, 3 and 4 in turn if left out").choices(["2", "3", "4"]),
    )
    .addOption(
      new Option(
        "--epidemics <number>",
        "epidemics in the deck; 4 if left out, or 5 in The Long Year",
      ).choices(["4", "5", "6"]),
    )
    .addOption(
      new Option(
        "--difficulty <level>",
        "for Paper Ghosts, from its second edition; standard if left out",
      ).choices(DIFFICULTIES),
    )
    .addOption(
      new Option("--hands <kind>", "who sees a hand; open if left out, or private in The Long Year").choices([
        "open",
        "private",
      ]),
    )
    .option(
      "--jobs <number>",
      "threads to use, which changes no result (default: every core, or one for random bots)",
      countUpTo(MAX_JOBS),
    )
    .option("--json", "print the results as one JSON value")
    .action(simulate);
}

async function simulate(options: SimulateOptions, command: Command): Promise<void> {
  const { bot, seed, campaign, difficulty, hands, json } = options;
  // Random games are so short that a second thread mostly compiles the same code again.
  const jobs = options.jobs ?? (bot === "random" ? 1 : availableParallelism());
  const players = options.players && Number(options.players);
  const epidemics = options.epidemics && (Number(options.epidemics) as 4 | 5 | 6);
  const stray = ["runs", "edition", "records"].find((name) => command.getOptionValueSource(name) === "cli");
  if (!campaign && stray) {
    command.error(`error: --${stray} needs --campaign. For single games, give --games.`, { exitCode: 2 });
  }
  if (campaign === "paper-ghosts" && epidemics) {
    command.error("error: Paper Ghosts has no epidemics. Leave --epidemics out.", { exitCode: 2 });
  }
  if (difficulty && (campaign !== "paper-ghosts" || options.edition === 1)) {
    command.error("error: --difficulty is for Paper Ghosts, from its second edition on.", { exitCode: 2 });
  }
  // Loaded here so that the other commands start without the bots' weight.
  if (campaign) {
    const { describeCampaigns, simulateCampaigns } = await import("./simulate/campaigns.ts");
    const report = await simulateCampaigns(
      { campaign, edition: options.edition, bot, seed, players, epidemics, difficulty, hands },
      options.runs,
      jobs,
      options.records,
    ).catch((error: NodeJS.ErrnoException) => {
      if (error instanceof RefusedError) command.error(`error: --edition: ${error.message}`, { exitCode: 2 });
      if (!error.syscall) throw error;
      return command.error(`error: --records ${options.records}: ${describeFileError(error)}`, {
        exitCode: 2,
      });
    });
    console.log(json ? JSON.stringify(report, null, 2) : describeCampaigns(report));
  } else {
    const { simulateGames } = await import("./simulate/games.ts");
    const series = { bot, seed, players, epidemics: epidemics ?? 4, hands: hands ?? "open" };
    const report = await simulateGames(series, options.games, jobs);
    console.log(json ? JSON.stringify(report, null, 2) : describeSeries(report));
  }
}
