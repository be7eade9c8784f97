import type { Table } from "@feverline/protocol/table";
import type { ChatMessage } from "@feverline/protocol/talk";
import { preference } from "../../ui/preferences/preference.ts";

export const spectatorChat = preference("spectator-chat", ["heard", "muted"]);

/** Muting applies only where you play: a spectator has no other channel. */
export function audibleTo(
  table: Table,
  chat: readonly ChatMessage[],
  isMuted: boolean,
): readonly ChatMessage[] {
  if (!isMuted || table.you.role !== "player") return chat;
  return chat.filter(({ payload }) => payload.channel === "players");
}
