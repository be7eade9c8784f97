/** boardgame.io's stock server with its usual Postgres store, running our game. */
import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { RapidResponse } from "@feverline/rules/boardgame";
import { PostgresStore } from "bgio-postgres";
import type { Game, StorageAPI } from "boardgame.io";
import { Server } from "boardgame.io/server";
import { serveBenchmark } from "./server-process.ts";

const db = new PostgresStore(process.env.DATABASE_URL ?? "", {
  logging: false,
}) as unknown as StorageAPI.Async;
const { app } = Server({ games: [RapidResponse as unknown as Game], db, origins: false });
await db.connect();
// `run` would listen on every address. The stock server keeps its sockets' HTTP server on the app.
const http = (app as unknown as { server: HttpServer }).server;
await once(http.listen(0, "127.0.0.1"), "listening");
serveBenchmark((http.address() as AddressInfo).port, () => null);
