import { readFile } from "node:fs/promises";
import type { PlayedScenario } from "@feverline/rules/scenario/file";
import { type Command, InvalidArgumentError } from "commander";

type Watcher = number | "spectator";

const READ_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "you may not read it",
};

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

/** Windows PowerShell writes UTF-16 by default. */
function decode(bytes: Buffer): string {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return bytes.toString(isUtf16 ? "utf16le" : "utf8");
}

async function play(file: string, fail: (cause: string) => never): Promise<PlayedScenario> {
  // Loaded here so that the other commands start without the schemas' weight.
  const { playScenarioFile } = await import("@feverline/rules/scenario/file");
  const { ScenarioFault } = await import("@feverline/rules/scenario/fault");
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) =>
    fail(READ_FAULTS[error.code ?? ""] ?? error.message),
  );
  try {
    return playScenarioFile(decode(bytes));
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
