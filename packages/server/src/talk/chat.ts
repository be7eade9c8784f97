import { LIMITS } from "@feverline/protocol/limits";
import type { ClientArgs } from "@feverline/protocol/socket";
import type { Channel, ChatMessage } from "@feverline/protocol/talk";
import { problem } from "../basics/problems.ts";
import { rateLimit } from "../basics/rate-limit.ts";
import { atTable } from "../gateway/messages.ts";
import { repeat } from "../rooms/repeat.ts";
import type { Room } from "../rooms/room.ts";
import type { Feature, Services } from "../services.ts";
import type { Access } from "../tables/access.ts";
import { asKnownTo } from "../tables/names.ts";
import { isDailyInPlay, isPlayingAt } from "../tables/sightings.ts";
import { Unheard } from "./unheard.ts";

export function chat(services: Services): Feature {
  const { db, rooms, settings } = services;
  const { bus } = services.database;
  const spend = rateLimit(settings.remarksPerMinute, 60);

  const unheard = new Unheard(db);

  async function deliverOnce(room: Room, id: string): Promise<void> {
    if (!unheard.has(id)) return;
    await deliver(room, id);
    unheard.hear(id);
  }

  async function deliverInTurn(tableId: string, id: string): Promise<void> {
    if (!rooms.peek(tableId)) return unheard.hear(id);
    // What cannot be delivered now stays unheard, and is found again.
    await rooms.run(tableId, (room) => deliverOnce(room, id)).catch(() => undefined);
  }

  bus.subscribe("chat", (tableId, id) => void deliverInTurn(tableId, id));
  const catchingUp = repeat(services.log, settings.sweepMs, async () => {
    for (const { table_id, id } of await unheard.find()) await deliverInTurn(table_id, id);
  });

  async function post(room: Room, access: Access, draft: ClientArgs<"chat">[1]): Promise<void> {
    const { personId, seats, role } = access;
    if (personId === null) throw problem("signed-out", "Choose a name first.");
    const { text, channel = role === "player" ? "players" : "spectators" } = draft.payload;
    if (!channelsOf(room, access).includes(channel))
      throw problem("forbidden", "That chat is not open to you.");
    if (role === "watcher" && !room.table.options.spectatorChat) {
      throw problem("forbidden", "The table has switched the spectators' chat off.");
    }
    // Whoever can watch it without a seat has seen its cards.
    if (isDailyInPlay(room.table) && !isPlayingAt(room.table, personId))
      throw problem("forbidden", "While a daily deal is being played, only those with a seat can write.");
    await spend(personId);
    const sender = String(seats[0] ?? "spectator");
    const stored = await db
      .insertInto("chat")
      .values({ table_id: room.id, person_id: personId, draft_id: draft.id, sender, channel, text })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (!stored) return;
    bus.publish("chat", room.id, stored.id);
    await deliverOnce(room, stored.id);
  }

  return {
    start: () => unheard.start(),
    stop: catchingUp.stop,
    messages: {
      chat: (socket, [tableId, draft]) =>
        atTable(services, socket, tableId, (room, { access }) => post(room, access, draft)),
    },
    observer: {
      welcome: async (room, { socket, access }) => {
        socket.emit("chatLog", room.id, await read(room, channelsOf(room, access)));
      },
    },
  };
}

/** Someone who only has a replay's address reads no chat. */
function channelsOf({ table }: Room, { role, member }: Access): Channel[] {
  if (role === "player") return ["players", "spectators"];
  return member || table.options.listed ? ["spectators"] : [];
}

async function deliver(room: Room, id: string): Promise<void> {
  for (const message of await read(room, ["players", "spectators"], id)) {
    for (const { socket, access } of room.followers.values()) {
      if (channelsOf(room, access).includes(message.payload.channel)) socket.emit("chat", room.id, message);
    }
  }
}

/** Each channel has a backlog of its own, so that spectators cannot crowd out the players. */
async function read({ db, table }: Room, channels: Channel[], onlyId?: string): Promise<ChatMessage[]> {
  const pages = channels.map((channel) =>
    db
      .selectFrom("chat")
      .innerJoin("people", "people.id", "chat.person_id")
      .select(["chat.id", "person_id", "name", "draft_id", "sender", "channel", "text", "at"])
      .where("table_id", "=", table.id)
      .where("channel", "=", channel)
      .$if(onlyId !== undefined, (query) => query.where("chat.id", "=", onlyId ?? ""))
      .orderBy("chat.id", "desc")
      .limit(LIMITS.chatBacklog)
      .execute(),
  );
  const rows = (await Promise.all(pages)).flat().sort((a, b) => Number(a.id) - Number(b.id));
  return rows.map(({ person_id, name, draft_id, sender, channel, text, at }) => ({
    id: draft_id,
    sender,
    payload: { text, channel, author: asKnownTo(table, { id: person_id, name }), at: at.toISOString() },
  }));
}
