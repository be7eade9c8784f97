import type { Table } from "@feverline/protocol/table";
import type { ChatMessage } from "@feverline/protocol/talk";
import { useEffect, useRef } from "react";
import type { TableLink } from "../../connection/online.ts";
import { createStore, useStore } from "../../connection/store.ts";
import { readStored, usePreference, writeStored } from "../../ui/preferences/preference.ts";
import { playSound } from "../../ui/sound/sound.ts";
import { audibleTo, spectatorChat } from "./muting.ts";

/** By table, the time of the last message that was on screen. */
const readUpTo = createStore<Record<string, string>>({});

function storageKey(tableId: string): string {
  return `feverline.chat-read.${tableId}`;
}

export function useMarkRead(tableId: string, chat: readonly ChatMessage[]): void {
  const latest = chat.at(-1)?.payload.at;
  useEffect(() => {
    if (!latest) return;
    readUpTo.update({ [tableId]: latest });
    writeStored(storageKey(tableId), latest);
  }, [tableId, latest]);
}

/** How many messages from others have not been seen. Each new one makes a sound. */
export function useUnread(link: TableLink, table: Table): number {
  const { chat } = useStore(link);
  const isMuted = usePreference(spectatorChat) === "muted";
  const since = useStore(readUpTo)[table.id] ?? readStored(storageKey(table.id)) ?? "";
  const heard = audibleTo(table, chat, isMuted).filter(
    ({ payload }) => payload.author.id !== table.you.personId,
  );
  const latest = heard.at(-1)?.payload.at ?? "";
  const sounded = useRef(latest);
  useEffect(() => {
    if (latest <= sounded.current) return;
    sounded.current = latest;
    playSound("chat");
  }, [latest]);
  return heard.filter(({ payload }) => payload.at > since).length;
}
