import type { WebhookFormat } from "@feverline/protocol/routes/notices";
import type { Letter } from "../basics/outside.ts";
import type { NightMention, VoteNews } from "../storage/schema.ts";
import type { PushMessage } from "./push.ts";
import { newsSentence, type Style, type Told, timeInWords, voteSentence } from "./sentences.ts";

/** All that a notice ever says. With only a name and a link, the table waits for someone whom it may not name (R45). */
export interface Content {
  tableName: string;
  /** Whom the table waits for. */
  names: string[];
  started?: boolean;
  vote?: VoteNews;
  news?: Told;
  link: string | undefined;
}

const NAMES = new Intl.ListFormat("en-GB");
const JSON_TYPE = { "content-type": "application/json" };
const DISCORD_NO_PREVIEWS = 4;

/** A zero-width space breaks up whatever an app would make a mention, a link or an emoji of. */
function inert(typed: string): string {
  return typed.replace(/\p{Bidi_Control}/gu, "").replace(/[@#:.](?=\S)/g, "$&\u200b");
}

const PLAIN: Style = { typed: inert, time: timeInWords };

const DISCORD: Style = {
  typed: (text) => inert(text).replace(/[\\*_~`|<>[\]()]/g, "\\$&"),
  // Discord shows this in each reader's own time zone.
  time: ({ at }) => `<t:${Math.floor(Date.parse(at) / 1000)}:F>`,
};

const SLACK: Style = {
  typed: (text) => inert(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
  time: timeInWords,
};

/** What the notice says, unless it is of a wait or a start. */
function tidings({ vote, news }: Content, style: Style): string | undefined {
  return vote ? voteSentence(vote, style) : news && newsSentence(news, style);
}

function sentence(content: Content, style: Style): string {
  const { tableName, names, started } = content;
  const title = `“${style.typed(tableName)}”`;
  const told = tidings(content, style);
  if (told) return `${title}: ${told}`;
  const who = names.length > 0 ? NAMES.format(names.map(style.typed)) : undefined;
  if (started) return who ? `${title} has begun, and is waiting for ${who}.` : `${title} has begun.`;
  return `${title} is waiting for ${who ?? "someone to play an event or pass"}.`;
}

function withLink(text: string, { link }: Content): string {
  return link ? `${text}\n${link}` : text;
}

function ownWait({ names, started }: Content): string {
  if (!started) return "The table is waiting for you.";
  return names.length > 0 ? "The game has begun, and is waiting for you." : "The game has begun.";
}

export function pushMessage(content: Content, path: string): PushMessage {
  let time: PushMessage["time"];
  const noteTime = (night: NightMention): string => {
    time = { at: night.at, words: timeInWords(night) };
    return time.words;
  };
  const body = tidings(content, { ...PLAIN, time: noteTime }) ?? ownWait(content);
  return { title: inert(content.tableName), body, path, time };
}

export const WEBHOOK_LETTERS: Record<WebhookFormat, (content: Content) => Letter> = {
  discord: (content) => ({
    headers: JSON_TYPE,
    body: JSON.stringify({
      content: withLink(sentence(content, DISCORD), content),
      allowed_mentions: { parse: [] },
      flags: DISCORD_NO_PREVIEWS,
    }),
  }),
  slack: (content) => ({
    headers: JSON_TYPE,
    body: JSON.stringify({
      text: withLink(sentence(content, SLACK), content),
      mrkdwn: false,
      unfurl_links: false,
    }),
  }),
  // Nothing typed goes in a header.
  ntfy: (content) => ({
    headers: {
      "content-type": "text/plain; charset=utf-8",
      title: "Feverline",
      ...(content.link && { click: content.link }),
    },
    body: sentence(content, PLAIN),
  }),
};
