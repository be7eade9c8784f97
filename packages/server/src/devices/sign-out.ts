import { GameId } from "@feverline/protocol/basics";
import { sql } from "kysely";
import type { GameSocket } from "../rooms/follower.ts";
import { repeat } from "../rooms/repeat.ts";
import type { Feature, Services } from "../services.ts";

const TOPIC = "signed-out";
const SIGNED_OUT = { code: "signed-out", message: "This browser has been signed out." };
const SWEEPS_BETWEEN_CHECKS = 3;

/** Closes the sockets whose session has ended: one person's, or everyone's. */
async function closeSignedOut({ db, io, rooms }: Services, personId?: string): Promise<void> {
  const open = GameId.options
    .flatMap((game): GameSocket[] => [...io.of(`/${game}`).sockets.values()])
    .flatMap((socket) => (socket.data.session ? [{ socket, ...socket.data.session }] : []))
    .filter(({ person }) => personId === undefined || person.id === personId);
  if (open.length === 0) return;
  const rows = await db
    .selectFrom("sessions")
    .select("token_hash")
    .where("token_hash", "=", sql<string>`any(${open.map(({ tokenHash }) => tokenHash)})`)
    .execute();
  const alive = new Set(rows.map((row) => row.token_hash));
  for (const { socket, tokenHash } of open) {
    if (alive.has(tokenHash)) continue;
    if (socket.data.tableId) rooms.peek(socket.data.tableId)?.dismiss(socket, SIGNED_OUT);
    socket.disconnect();
  }
}

/** When it resolves, this node's sockets are closed and the other nodes are being told. */
export function announceSignOut(services: Services, personId: string): Promise<void> {
  services.database.bus.publish(TOPIC, personId);
  return closeSignedOut(services, personId);
}

/** Hears of other nodes' sign-outs, and checks now and then in case a notice was lost. */
export function signOuts(services: Services): Feature {
  const { database, settings, log } = services;
  const checks = repeat(log, settings.sweepMs * SWEEPS_BETWEEN_CHECKS, () => closeSignedOut(services));
  database.bus.subscribe(TOPIC, checks.soon);
  return { stop: checks.stop };
}
