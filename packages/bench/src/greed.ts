import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@feverline/protocol/limits";
import { seal } from "@feverline/server/archive/envelope";
import { DEFAULT_SETTINGS } from "@feverline/server/settings";
import { WebSocket } from "ws";
import { invite, newPerson, openFeverlineTable, startTable } from "./feverline.ts";
import { figuresOf, metric, playAll } from "./measure.ts";
import type { Rig } from "./rig.ts";
import { type Script, SEATS, writeScripts } from "./script.ts";
import type { ServerProcess } from "./server-process.ts";

const COMMANDS = 100;
const INTERVAL_MS = 200;
/** As many as an import is looked at with. */
const BAD_CARDS = 49_000;
const SOCKETS = 200;
const LONGEST_PAUSE = "nodejs_eventloop_lag_max_seconds";
/** So that the server does not take the visitor for a program of its own machine. */
const PROXIED = { "x-forwarded-for": "192.0.2.1" };

/** A visitor with a table of their own, well into its game. */
interface Visitor {
  port: number;
  tableId: string;
  cookie: string;
  /** Ends whatever they are doing. */
  signal: AbortSignal;
}

interface GreedFigures {
  p50Ms: number;
  p99Ms: number;
  /** The longest that the server read no socket. */
  longestPauseMs: number;
  peakMemoryMb: number;
}

async function every(ms: number, signal: AbortSignal, act: () => Promise<unknown>): Promise<void> {
  while (!signal.aborted) {
    // Being refused or cut off is what is meant to happen.
    act().catch(() => undefined);
    await sleep(ms);
  }
}

async function askForSyncs({ port, tableId, cookie, signal }: Visitor, reads: boolean): Promise<void> {
  const sync = `42/rapid-response,${JSON.stringify(["sync", tableId, null, null])}`;
  // One write of ready frames, masked with zeros, since this process also times the other table.
  const frame = Buffer.concat([Buffer.from([0x81, 0x80 | sync.length, 0, 0, 0, 0]), Buffer.from(sync)]);
  const oneSecond = Buffer.concat(Array(DEFAULT_SETTINGS.messagesPerSecond - 1).fill(frame));
  const keepAsking = async (index: number): Promise<void> => {
    await sleep((1000 * index) / SOCKETS);
    const address = `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`;
    const socket = new WebSocket(address, { headers: { ...PROXIED, cookie }, skipUTF8Validation: true });
    socket.on("error", () => undefined);
    const [[response]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);
    socket.send("40/rapid-response,");
    await sleep(1000);
    if (!reads) socket.pause();
    await every(1000, signal, async () => response.socket.write(oneSecond));
    socket.terminate();
  };
  await Promise.allSettled(Array.from({ length: SOCKETS }, (_, index) => keepAsking(index)));
}

function request(
  { port, cookie, signal }: Visitor,
  everyMs: number,
  path: string,
  body?: Buffer<ArrayBuffer>,
): Promise<void> {
  const headers = { ...PROXIED, cookie, "content-type": "application/json" };
  const options = { method: body ? "POST" : "GET", headers, body };
  return every(everyMs, signal, async () =>
    (await fetch(`http://127.0.0.1:${port}${path}`, options)).arrayBuffer(),
  );
}

function badImport(): Buffer<ArrayBuffer> {
  const journal = Array.from({ length: BAD_CARDS }, () => ({}));
  const record = { format: 1, game: "long-year", journal, padding: "x".repeat(0.9 * LIMITS.importBytes) };
  const file = JSON.stringify(
    JSON.parse(seal("campaign", { name: "Bad", host: "Bench", options: {}, record })),
  );
  return Buffer.from(JSON.stringify({ file }));
}

const GREEDS: Record<string, (visitor: Visitor) => Promise<void>> = {
  nothing: async () => undefined,
  "syncs, read": (visitor) => askForSyncs(visitor, true),
  "syncs, unread": (visitor) => askForSyncs(visitor, false),
  histories: (visitor) =>
    request(visitor, 60_000 / DEFAULT_SETTINGS.requestsPerMinute, `/api/tables/${visitor.tableId}/history`),
  "bad imports": (visitor) => request(visitor, 1000, "/api/imports", badImport()),
};

async function arrive(server: ServerProcess, script: Script, signal: AbortSignal): Promise<Visitor> {
  const host = await newPerson(server);
  const { id, invitations } = await host.api("createTable", { game: "rapid-response", seatCount: SEATS });
  const people = [host, ...(await invite(server, invitations.play, SEATS - 1))];
  await playAll(server, [await startTable(server, id, people, script)], INTERVAL_MS / 10);
  return { port: server.port, tableId: id, cookie: host.cookie(), signal };
}

/** One table's commands, on a fresh server for each thing that another visitor does as fast as they may. */
export async function measureGreed(rig: Rig): Promise<Record<string, GreedFigures>> {
  const [script] = writeScripts(1, COMMANDS) as Script[] as [Script];
  const results: Record<string, GreedFigures> = {};
  for (const [name, greed] of Object.entries(GREEDS)) {
    console.error(name);
    const server = await rig.start("feverline", { asShipped: true });
    const stop = new AbortController();
    const visitor = await arrive(server, script, stop.signal);
    const table = await openFeverlineTable(server, script);
    await metric(server, LONGEST_PAUSE);
    const grabbing = greed(visitor);
    const { p50Ms, p99Ms } = figuresOf([await playAll(server, [table], INTERVAL_MS)]);
    const longestPauseMs = Math.round(1000 * (await metric(server, LONGEST_PAUSE)));
    results[name] = {
      p50Ms,
      p99Ms,
      longestPauseMs,
      peakMemoryMb: Math.round((await server.tell()).peakMemoryMb),
    };
    stop.abort();
    await grabbing;
    await rig.clear();
  }
  return results;
}
