import type { Write } from "@feverline/server/archive/files";
import type { Imported, JobName, Listing, PersonalLink } from "@feverline/server/operations/jobs";
import { DEFAULT_SETTINGS } from "@feverline/server/settings";
import type { DatabaseAddress } from "@feverline/server/storage/open";
import type { Command } from "commander";
import { describeFileError, readText } from "./files.ts";
import { STOP_SIGNALS } from "./serve.ts";

interface Options {
  dataDir: string;
  json?: boolean;
  replace?: boolean;
}

function addressOf({ dataDir }: Options): DatabaseAddress {
  return { dataDir, databaseUrl: process.env.DATABASE_URL || undefined };
}

async function runJob(options: Options, name: JobName, input: string, write: Write): Promise<void> {
  // Loaded here so that the other commands start without the server's weight.
  const operator = await import("@feverline/server/operations/operator");
  await operator.runJob(addressOf(options), name, input, write);
}

async function answerTo<T>(options: Options, name: JobName, input: string): Promise<T> {
  let answer = "";
  await runJob(options, name, input, async (text) => {
    answer += text;
  });
  return JSON.parse(answer);
}

async function writeFile(options: Options, name: JobName, input: string, file: string): Promise<Said> {
  const { writeDurably } = await import("@feverline/server/archive/files");
  // So that the unfinished file is removed. A second signal ends the process at once.
  const interrupted = new AbortController();
  for (const signal of STOP_SIGNALS) process.once(signal, () => interrupted.abort());
  await writeDurably(file, (write) => runJob(options, name, input, write), interrupted.signal);
  return { json: { file }, text: `Wrote ${file}.` };
}

interface Said {
  json: unknown;
  text: string;
}

function linkLine({ name, path }: PersonalLink): string {
  return `  ${name}: ${process.env.FEVERLINE_PUBLIC_URL?.replace(/\/$/, "") ?? ""}${path}`;
}

async function link(options: Options, person: string): Promise<Said> {
  const made = await answerTo<PersonalLink>(options, "link", person);
  const lead = "This page of the server signs them in. Their last personal link no longer works:";
  return { json: made, text: `${lead}\n${linkLine(made)}` };
}

async function importFile(options: Options, file: string): Promise<Said> {
  const imported = await answerTo<Imported>(options, "import", await readText(file));
  const links = imported.people.map(linkLine);
  const lead = `Imported the ${imported.kind} as ${imported.id}. These pages of the server sign its people in, the host first:`;
  return { json: imported, text: [lead, ...links].join("\n") };
}

async function restore(options: Options, file: string): Promise<Said> {
  const operator = await import("@feverline/server/operations/operator");
  await operator.restore(addressOf(options), file, options.replace ?? false);
  return { json: { file }, text: `Restored ${file}.` };
}

async function list(options: Options): Promise<Said> {
  const listings = await answerTo<Listing[]>(options, "list", "");
  const lines = listings.map(({ id, kind, game, status, updatedAt, host, name }) =>
    [id, kind.padEnd(8), game.padEnd(14), status.padEnd(8), updatedAt.slice(0, 10), `${name} (${host})`].join(
      "  ",
    ),
  );
  return { json: listings, text: lines.join("\n") || "There are no tables." };
}

async function remove(options: Options, id: string): Promise<Said> {
  await runJob(options, "remove", id, async () => undefined);
  return { json: { id }, text: `Removed ${id}.` };
}

/** The last argument is the file, where there is one. */
function operation(
  program: Command,
  usage: string,
  description: string,
  run: (options: Options, ...args: string[]) => Promise<Said>,
): Command {
  const command = program
    .command(usage)
    .description(description)
    .option(
      "--data-dir <dir>",
      "the embedded database's folder; DATABASE_URL is used if set",
      DEFAULT_SETTINGS.dataDir,
    )
    .option("--json", "print the result as one JSON value");
  return command.action(async () => {
    const options = command.opts<Options>();
    const said = await run(options, ...command.args).catch((error: NodeJS.ErrnoException) => {
      const aboutFile =
        usage.endsWith("<file>") &&
        (/^(bad-file|Z_|ERR_BUFFER|ABORT)/.test(error.code ?? "") || error.syscall !== undefined);
      const place = aboutFile ? `${command.args.at(-1)}: ` : "";
      return command.error(`error: ${place}${describeFileError(error)}`, { exitCode: 2 });
    });
    console.log(options.json ? JSON.stringify(said.json, null, 2) : said.text);
  });
}

export function addOperations(program: Command): void {
  operation(
    program,
    "backup <file>",
    "write the whole server to a file; a name ending in .gz is compressed",
    (options, file) => writeFile(options, "backup", "", file),
  );
  operation(program, "restore <file>", "fill a stopped server's database from a backup", restore).option(
    "--replace",
    "overwrite a database that is not empty",
  );
  operation(program, "export <id> <file>", "write one campaign or match to a file", (options, id, file) =>
    writeFile(options, "export", id, file),
  );
  operation(
    program,
    "import <file>",
    "add an exported campaign or match, with new ids and invitations",
    importFile,
  );
  operation(program, "tables", "list every table and campaign, the latest first", list);
  operation(program, "link <person>", "print a new personal link for someone, given by name or id", link);
  operation(program, "remove <id>", "delete a table or a campaign for good", remove);
}
