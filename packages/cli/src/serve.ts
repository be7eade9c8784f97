import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { DEFAULT_SETTINGS } from "@feverline/server/settings";
import type { RunningServer } from "@feverline/server/start";
import { type Command, InvalidArgumentError } from "commander";

/** Nothing acknowledged is lost by cutting a stop short. */
const STOP_WITHIN_MS = 20_000;

/** SIGHUP comes when the terminal is closed. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

interface ServeOptions {
  port: number;
  host: string;
  dataDir: string;
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the game to browsers; uses Postgres if DATABASE_URL is set")
    .option("--port <number>", "the port to listen on; 0 picks a free one", parsePort, DEFAULT_SETTINGS.port)
    .option(
      "--host <address>",
      "the address to listen on; 0.0.0.0 lets other machines in",
      DEFAULT_SETTINGS.host,
    )
    .option("--data-dir <dir>", "the folder of the embedded database", DEFAULT_SETTINGS.dataDir)
    .action(serve);
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is from 0 to 65535.");
  return Number(text);
}

async function serve(options: ServeOptions, command: Command): Promise<void> {
  // Loaded here so that the other commands start without the server's weight.
  const { startServer } = await import("@feverline/server/start");
  const { StartupError } = await import("@feverline/server/basics/problems");
  const { settingsFrom } = await import("@feverline/server/operations/environment");
  const clientDir = fileURLToPath(new URL("client", import.meta.url));
  const start = async (): Promise<RunningServer> =>
    startServer({ ...options, ...settingsFrom(process.env), clientDir });
  const server = await start().catch((error: unknown) => {
    if (error instanceof StartupError) command.error(`error: ${error.message}`, { exitCode: 2 });
    throw error;
  });

  console.log(`Feverline is ready at ${server.url}`);
  if (options.host === "0.0.0.0" || options.host === "::") {
    for (const address of lanAddresses()) console.log(`On your network: http://${address}:${server.port}`);
  }

  const { log, settings, database } = server.services;
  if (settings.publicUrl) console.log(`Invitations point at ${settings.publicUrl}`);

  const signal = await new Promise((resolve) => {
    for (const name of STOP_SIGNALS) process.on(name, resolve);
  });
  log.info({ signal, database: database.kind }, "stopping");
  setTimeout(() => {
    log.error("the server did not stop in time");
    process.exit(1);
  }, STOP_WITHIN_MS);
  await server.stop();
  process.exit(0);
}

function lanAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address);
}
