import "./chat.css";
import type { Table } from "@feverline/protocol/table";
import type { ChatMessage } from "@feverline/protocol/talk";
import { Eye, MessageSquare, MessageSquareOff } from "lucide-react";
import { type ReactElement, useLayoutEffect, useRef } from "react";
import type { TableLink } from "../../connection/online.ts";
import { useStore } from "../../connection/store.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { Name } from "../../ui/controls/name.tsx";
import { usePreference } from "../../ui/preferences/preference.ts";
import { Composer } from "./composer.tsx";
import { t } from "./messages.ts";
import { audibleTo, spectatorChat } from "./muting.ts";
import { timeSaid } from "./time.ts";
import { useMarkRead } from "./unread.ts";

/** A reader who has scrolled further back than this is left where they are. */
const FOLLOW_WITHIN_PX = 60;

export function Watchers({ count }: { count: number }): ReactElement | null {
  if (count === 0) return null;
  return (
    <span className="tag" title={t("watchers", { count })}>
      <Eye size={14} aria-hidden />
      <span className="watchers-words">{t("watchers", { count })}</span>
      <span className="watchers-count" aria-hidden>
        {count}
      </span>
    </span>
  );
}

interface ChatProps {
  link: TableLink;
  table: Table;
  /** At the table, its tab already names it. */
  hasHeading?: boolean;
}

export function Chat({ link, table, hasHeading = false }: ChatProps): ReactElement {
  const { chat, watchers } = useStore(link);
  const isMuted = usePreference(spectatorChat) === "muted";
  useMarkRead(table.id, chat);
  const hasSpectators = watchers > 0 || chat.some(({ payload }) => payload.channel === "spectators");
  const mayMute = table.you.role === "player" && hasSpectators;
  const isOpen = table.options.listed || table.members.some(({ id }) => id === table.you.personId);
  if (!isOpen) return <p className="chat soft">{t("closed")}</p>;
  return (
    <section className="chat" aria-label={t("title")}>
      <div className="chat-head">
        {hasHeading && <h2>{t("title")}</h2>}
        <Watchers count={watchers} />
        {mayMute && (
          <IconButton
            label={t(isMuted ? "unmute" : "mute")}
            icon={isMuted ? MessageSquareOff : MessageSquare}
            onPress={() => spectatorChat.set(isMuted ? "heard" : "muted")}
          />
        )}
      </div>
      <Transcript table={table} messages={audibleTo(table, chat, isMuted)} />
      <Composer
        link={link}
        table={table}
        mayAnswerSpectators={mayMute && !isMuted && table.options.spectatorChat}
      />
    </section>
  );
}

function Transcript({ table, messages }: { table: Table; messages: readonly ChatMessage[] }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const last = messages.at(-1);
  const me = table.you.personId;

  useLayoutEffect(() => {
    const shouldFollow = isFollowing.current || last?.payload.author.id === me;
    if (box.current && shouldFollow) box.current.scrollTop = box.current.scrollHeight;
  }, [last, me]);

  const notePlace = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement): void => {
    isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOW_WITHIN_PX;
  };

  return (
    <div
      ref={box}
      className="chat-log"
      role="log"
      aria-label={t("log")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      onScroll={(scroll) => notePlace(scroll.currentTarget)}
    >
      {!last && <p className="soft">{t("empty")}</p>}
      {messages.map(({ id, payload: { author, text, channel, at } }) => {
        const isPlayer = table.members.some((member) => member.id === author.id && member.role === "player");
        return (
          <div
            key={`${author.id} ${id}`}
            className="chat-message"
            data-channel={channel}
            data-own={author.id === me}
          >
            <div className="chat-byline">
              <Name>{author.name}</Name>
              {channel === "spectators" && (
                <span className="tag">{t(isPlayer ? "toSpectators" : "spectator")}</span>
              )}
              <time dateTime={at}>{timeSaid(new Date(at))}</time>
            </div>
            <p dir="auto">{text}</p>
          </div>
        );
      })}
    </div>
  );
}
