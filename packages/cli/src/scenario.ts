import type { PlayedScenario } from "@feverline/rules/scenario/file";
import { type Command, InvalidArgumentError } from "commander";
import { describeFileError, readText } from "./files.ts";

type Watcher = number | "spectator";

export function addScenario(program: Command): void {
  program
    .command("scenario")
    .description("play a scenario and print the outcome as JSON; exits 1 if an expectation fails")
    .argument("<file>", "a position and a list of commands, in JSON")
    .option("--view <seat>", 'print what a seat (from 0) or "spectator" would be sent instead', parseWatcher)
    .option("--json", "changes nothing: the output is always one JSON value")
    .action(scenario);
}

function parseWatcher(text: string): Watcher {
  if (text === "spectator") return text;
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a seat\'s number, counting from 0, or "spectator".');
}

async function play(file: string, fail: (cause: string) => never): Promise<PlayedScenario> {
  // Loaded here so that the other commands start without the schemas' weight.
  const { playScenarioFile } = await import("@feverline/rules/scenario/file");
  const { ScenarioFault } = await import("@feverline/rules/scenario/fault");
  const text = await readText(file).catch((error: Error) => fail(describeFileError(error)));
  try {
    return playScenarioFile(text);
  } catch (error) {
    if (error instanceof ScenarioFault) fail(error.message);
    throw error;
  }
}

async function scenario(file: string, { view }: { view?: Watcher }, command: Command): Promise<void> {
  const fail = (cause: string): never => command.error(`error: ${file}: ${cause}`, { exitCode: 2 });
  const { outcome, unmet, seatCount, reportFor } = await play(file, fail);
  if (typeof view === "number" && view >= seatCount) {
    fail(`--view ${view} is not a seat: they are 0 to ${seatCount - 1}`);
  }
  const output = view === undefined ? outcome : reportFor({ seats: view === "spectator" ? [] : [view] });
  console.log(JSON.stringify(output, null, 2));
  for (const sentence of unmet) console.error(`failed: ${sentence}`);
  if (unmet.length > 0) process.exitCode = 1;
}
