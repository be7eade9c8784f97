import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { codeOf } from "./basics/failures.ts";
import { createLog } from "./basics/log.ts";
import { StartupError } from "./basics/problems.ts";
import { newId } from "./basics/tokens.ts";
import { createMinds } from "./bots/minds.ts";
import { FEATURES } from "./features.ts";
import { createSocketServer, openGateway } from "./gateway/gateway.ts";
import { createHttpServer } from "./http/app.ts";
import { Batches } from "./matches/batches.ts";
import { Games } from "./matches/games.ts";
import { Rooms } from "./rooms/rooms.ts";
import { startSweeping } from "./rooms/sweep.ts";
import type { Minds, Services } from "./services.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import type { Database } from "./storage/database.ts";
import { openDatabase } from "./storage/open.ts";
import { cookieNameOf } from "./storage/sessions.ts";
import { Visitors } from "./visitors/visitors.ts";

export interface RunningServer {
  url: string;
  port: number;
  services: Services;
  /** Lets the commands in progress commit, then closes everything. */
  stop(): Promise<void>;
}

/** Stand-ins for tests. A database that is handed in is left open. */
export interface Injected {
  database?: Database;
  games?: Games;
  minds?: Minds;
}

/** Resolves once the server is ready. Rejects with a `StartupError` for anything that an operator can mend. */
export async function startServer(
  chosen: Partial<Settings>,
  injected: Injected = {},
): Promise<RunningServer> {
  const settings = { ...DEFAULT_SETTINGS, ...chosen };
  const log = createLog(settings.logLevel);
  const database = injected.database ?? (await openDatabase(settings, log));
  const games = injected.games ?? new Games();
  const minds = injected.minds ?? createMinds(log);
  const io = createSocketServer();
  const rooms = new Rooms({ database, batches: new Batches(database), games, io, log });
  const services: Services = {
    nodeId: newId(),
    cookieName: await cookieNameOf(database.db),
    settings,
    log,
    database,
    db: database.db,
    games,
    minds,
    rooms,
    visitors: new Visitors(settings, log),
    io,
    groupObservers: [],
  };

  const features = FEATURES.map((feature) => feature(services));
  for (const { observer } of features) if (observer) rooms.observers.push(observer);
  services.groupObservers.push(...features.flatMap(({ changingGroup }) => changingGroup ?? []));
  const http = createHttpServer(services, features);
  openGateway(http, services, features);
  const stopSweeping = startSweeping(services);

  const stop = async (): Promise<void> => {
    const closing = io.close();
    await stopSweeping();
    await rooms.close();
    for (const feature of features) await feature.stop?.();
    await minds.close();
    http.closeAllConnections();
    await closing;
    if (!injected.database) await database.close();
  };

  try {
    for (const feature of features) await feature.start?.();
    const port = await listen(http, settings);
    return { url: `http://${reachableHost(settings.host)}:${port}`, port, services, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function listen(http: HttpServer, { host, port }: Settings): Promise<number> {
  try {
    await once(http.listen(port, host), "listening");
    return (http.address() as AddressInfo).port;
  } catch (error) {
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use. Choose another with --port.`,
      EACCES: `This user may not listen on port ${port}. Choose another with --port.`,
    };
    const code = codeOf(error);
    throw new StartupError(causes[code] ?? `This machine cannot listen on ${host} (${code}). Check --host.`);
  }
}

function reachableHost(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "127.0.0.1";
  return host.includes(":") ? `[${host}]` : host;
}
