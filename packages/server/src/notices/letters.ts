import type { WebhookFormat } from "@feverline/protocol/routes/notices";
import type { Letter } from "../basics/outside.ts";

/** All that a notice ever says. With no names, the table waits for someone whom it may not name (R45). */
export interface Wait {
  tableName: string;
  names: string[];
  link: string | undefined;
}

const NAMES = new Intl.ListFormat("en-GB");
const JSON_TYPE = { "content-type": "application/json" };
const DISCORD_NO_PREVIEWS = 4;

/** A zero-width space breaks up whatever an app would make a mention, a link or an emoji of. */
export function inert(typed: string): string {
  return typed.replace(/\p{Bidi_Control}/gu, "").replace(/[@#:.](?=\S)/g, "$&\u200b");
}

function sentence({ tableName, names }: Wait, quote: (text: string) => string): string {
  const typed = (text: string): string => quote(inert(text));
  const who = names.length > 0 ? NAMES.format(names.map(typed)) : "someone to play an event or pass";
  return `“${typed(tableName)}” is waiting for ${who}.`;
}

function withLink(text: string, { link }: Wait): string {
  return link ? `${text}\n${link}` : text;
}

function escapeDiscord(text: string): string {
  return text.replace(/[\\*_~`|<>[\]()]/g, "\\$&");
}

function escapeSlack(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

export const WEBHOOK_LETTERS: Record<WebhookFormat, (wait: Wait) => Letter> = {
  discord: (wait) => ({
    headers: JSON_TYPE,
    body: JSON.stringify({
      content: withLink(sentence(wait, escapeDiscord), wait),
      allowed_mentions: { parse: [] },
      flags: DISCORD_NO_PREVIEWS,
    }),
  }),
  slack: (wait) => ({
    headers: JSON_TYPE,
    body: JSON.stringify({
      text: withLink(sentence(wait, escapeSlack), wait),
      mrkdwn: false,
      unfurl_links: false,
    }),
  }),
  // Nothing typed goes in a header.
  ntfy: (wait) => ({
    headers: {
      "content-type": "text/plain; charset=utf-8",
      title: "Feverline",
      ...(wait.link && { click: wait.link }),
    },
    body: sentence(wait, String),
  }),
};
