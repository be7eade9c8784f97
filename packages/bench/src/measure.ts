import { setTimeout as sleep } from "node:timers/promises";
import { postgresCpuMs } from "./postgres-cpu.ts";
import type { ServerProcess } from "./server-process.ts";
import type { Table } from "./table.ts";

/** What some stretches of play took in all. */
export interface Sample {
  latenciesMs: number[];
  seconds: number;
  bytes: number;
  cpuMs: number;
  postgresMs: number;
}

export interface Figures {
  commands: number;
  commandsPerSecond: number;
  /** Received by all of a table's clients together, WebSocket framing included. */
  bytesPerCommand: number;
  p50Ms: number;
  p99Ms: number;
  /** Of the server's process, without Postgres. */
  cpuMsPerCommand: number;
  /** Of the Postgres processes that served it. Nought where the system does not tell. */
  postgresMsPerCommand: number;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function rounded(value: number): number {
  return Number(value.toPrecision(4));
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return rounded(sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN);
}

export function figuresOf(samples: readonly Sample[]): Figures {
  const latencies = samples.flatMap(({ latenciesMs }) => latenciesMs);
  const commands = latencies.length;
  return {
    commands,
    commandsPerSecond: rounded(commands / sum(samples.map(({ seconds }) => seconds))),
    bytesPerCommand: Math.round(sum(samples.map(({ bytes }) => bytes)) / commands),
    p50Ms: percentile(latencies, 0.5),
    p99Ms: percentile(latencies, 0.99),
    cpuMsPerCommand: rounded(sum(samples.map(({ cpuMs }) => cpuMs)) / commands),
    postgresMsPerCommand: rounded(sum(samples.map(({ postgresMs }) => postgresMs)) / commands),
  };
}

/**
 * Plays every table's script out, and closes the tables. Without `intervalMs` each command follows the last at
 * once. With it the tables keep to a timetable, spread evenly, and being behind it counts as latency.
 */
export async function playAll(
  server: ServerProcess,
  tables: readonly Table[],
  intervalMs?: number,
): Promise<Sample> {
  const bytesSoFar = (): number => sum(tables.map((table) => table.bytesReceived));
  const postgresBefore = await postgresCpuMs(server.databaseUrl);
  const before = { ...(await server.tell()), bytes: bytesSoFar() };
  const latenciesMs: number[] = [];
  const started = performance.now();

  async function playTable(table: Table, index: number): Promise<void> {
    for (let slot = index / tables.length; table.movesLeft > 0; slot++) {
      const earlyMs = intervalMs === undefined ? 0 : started + slot * intervalMs - performance.now();
      if (earlyMs > 0) await sleep(earlyMs);
      latenciesMs.push((await table.play()) + Math.max(0, -earlyMs));
    }
  }

  await Promise.all(tables.map(playTable));
  const seconds = (performance.now() - started) / 1000;
  const { cpuMs } = await server.tell();
  const postgres = [...(await postgresCpuMs(server.databaseUrl))];
  const postgresMs = sum(postgres.map(([pid, ms]) => ms - (postgresBefore.get(pid) ?? 0)));
  const bytes = bytesSoFar() - before.bytes;
  for (const table of tables) table.close();
  return { latenciesMs, seconds, bytes, cpuMs: cpuMs - before.cpuMs, postgresMs };
}

/** Runs `open` for each index, a few at a time. */
export async function openTables(count: number, open: (index: number) => Promise<Table>): Promise<Table[]> {
  const tables: Table[] = [];
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) tables.push(await open(next++));
  };
  await Promise.all([lane(), lane(), lane(), lane()]);
  return tables;
}

/** One figure from the server's `/metrics`. */
export async function metric({ port }: ServerProcess, name: string): Promise<number> {
  const lines = (await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(name))?.split(" ")[1] ?? 0);
}
