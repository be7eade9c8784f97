/** boardgame.io's stock server with its usual Postgres store, running our game. */
import type { AddressInfo } from "node:net";
import { RapidResponse } from "@feverline/rules/boardgame";
import { PostgresStore } from "bgio-postgres";
import type { Game, StorageAPI } from "boardgame.io";
import { Server } from "boardgame.io/server";
import { serveBenchmark } from "./server-process.ts";

const db = new PostgresStore(process.env.DATABASE_URL ?? "", {
  logging: false,
}) as unknown as StorageAPI.Async;
const server = Server({ games: [RapidResponse as unknown as Game], db, origins: false });
// `port` goes straight to Node's `listen`, and this is the only way to keep the stock server on loopback.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } as unknown as number });
serveBenchmark((appServer.address() as AddressInfo).port, () => null);
