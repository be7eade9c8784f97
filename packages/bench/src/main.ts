import { Command, Option } from "commander";
import { measureChances } from "./chances.ts";
import { measureDecade } from "./decade.ts";
import { measureGreed } from "./greed.ts";
import { measureHints } from "./hints.ts";
import { LOADS, measureLoad } from "./load.ts";
import { Rig } from "./rig.ts";
import { measureRollouts } from "./rollouts.ts";
import { measureSeasons } from "./seasons.ts";
import { measureThroughput } from "./throughput.ts";

const TIME_LIMIT_MS = 15 * 60_000;
/** An empty host is a Unix socket. */
const LOOPBACK = /^(|localhost|127(\.\d+){3}|\[::1\]|\/.*|%2F.*)$/i;

interface Options {
  suite: "throughput" | "load" | "seasons" | "hints" | "greed" | "rollouts" | "chances" | "decade";
  rounds: string;
  bot: "strong" | "expert";
  seed: string;
  profile?: string;
  json?: boolean;
}

function isLocal(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const url = new URL(address);
  return LOOPBACK.test(url.searchParams.get("host") ?? url.hostname);
}

async function measure(rig: Rig, { suite, rounds, bot, seed }: Options): Promise<object> {
  if (suite === "throughput") return measureThroughput(rig, Number(rounds));
  if (suite === "rollouts") return measureRollouts();
  if (suite === "chances") return measureChances(bot, seed, Number(rounds));
  if (suite === "seasons") return measureSeasons(rig, Number(rounds));
  if (suite === "hints") return measureHints(rig, Number(rounds));
  if (suite === "greed") return measureGreed(rig);
  if (suite === "decade") return measureDecade();
  const results: Record<string, object> = {};
  for (const [name, load] of Object.entries(LOADS)) {
    console.error(name);
    results[name] = await measureLoad(rig, load);
    await rig.clear();
  }
  return results;
}

function failure(): Promise<never> {
  return new Promise((_resolve, reject) => {
    setTimeout(() => reject(new Error("The benchmark ran out of time.")), TIME_LIMIT_MS).unref();
    process.on("uncaughtException", reject).on("SIGINT", () => reject(new Error("Stopped.")));
  });
}

const program: Command = new Command("npm run bench --")
  .description("measure the server on the Postgres at DATABASE_URL, in databases that it makes and drops")
  .addOption(
    new Option("--suite <name>", "what to measure")
      .choices(["throughput", "load", "seasons", "hints", "greed", "rollouts", "chances", "decade"])
      .default("throughput"),
  )
  .addOption(
    new Option("--rounds <number>", "for each server").choices(["1", "2", "3", "5", "10"]).default("3"),
  )
  .addOption(
    new Option("--bot <level>", "who plays, for chances").choices(["strong", "expert"]).default("expert"),
  )
  .option("--seed <text>", "which deals are played, for chances", "chances")
  .option("--profile <dir>", "write a CPU profile of each server")
  .option("--json", "print the results as one JSON value")
  .parse();
const options = program.opts<Options>();
const address = process.env.DATABASE_URL ?? "";
if (!["rollouts", "chances", "decade"].includes(options.suite) && !isLocal(address))
  program.error("error: set DATABASE_URL to a Postgres on this machine.", { exitCode: 2 });

const rig = new Rig(address, options.profile ? ["--cpu-prof", `--cpu-prof-dir=${options.profile}`] : []);
try {
  const results = await Promise.race([measure(rig, options), failure()]);
  if (options.json) console.log(JSON.stringify(results, null, 2));
  else console.table(results);
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
await rig.clear();
process.exit();
