import type { WebhookFormat } from "@feverline/protocol/routes/notices";
import type { Letter } from "../basics/outside.ts";
import type { VoteNews } from "../storage/schema.ts";

/** All that a notice ever says. With no names and no vote, the table waits for someone whom it may not name (R45). */
export interface Wait {
  tableName: string;
  names: string[];
  vote?: VoteNews | null;
  link: string | undefined;
}

const NAMES = new Intl.ListFormat("en-GB");
const JSON_TYPE = { "content-type": "application/json" };
const DISCORD_NO_PREVIEWS = 4;

/** A zero-width space breaks up whatever an app would make a mention, a link or an emoji of. */
export function inert(typed: string): string {
  return typed.replace(/\p{Bidi_Control}/gu, "").replace(/[@#:.](?=\S)/g, "$&\u200b");
}

export function voteSentence({ motion, stage }: VoteNews, typed: (text: string) => string): string {
  const by = typed(motion.by.name);
  const about = typed(motion.about?.name ?? "");
  const to = motion.to ? typed(motion.to.name) : "a bot";
  const sentences = {
    seat: {
      opened: `${by} proposes that ${to} play for ${about}.`,
      carried: `After a vote, ${to} is playing for ${about}, who can take the seat back at any time.`,
    },
    host: {
      opened: `${by} asks to be the host while ${about} is away.`,
      carried: `After a vote, ${by} is the host in place of ${about}.`,
    },
    concede: {
      opened: `${by} proposes to concede the game.`,
      carried: "After a vote, the game was conceded.",
    },
  };
  return sentences[motion.kind][stage];
}

function sentence({ tableName, names, vote }: Wait, quote: (text: string) => string): string {
  const typed = (text: string): string => quote(inert(text));
  if (vote) return `“${typed(tableName)}”: ${voteSentence(vote, typed)}`;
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
