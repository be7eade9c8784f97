import type { Result } from "@feverline/rules/engine/state";
import type { News, NightMention, VoteNews } from "../storage/schema.ts";

/** How one kind of receiver is given what somebody typed, and a moment. */
export interface Style {
  typed(text: string): string;
  time(night: NightMention): string;
}

/** How many of a proposer's times are open when the notice is sent, and the earliest. */
export interface Proposed {
  count: number;
  first: NightMention;
}

/** A game's start is told together with its first wait. */
export type Told = Exclude<News, { kind: "started" | "proposed" }> | (News & { kind: "proposed" } & Proposed);

/** Why a game ended is never told: an objective is part of the story. */
const ENDINGS: Record<Result["outcome"], string> = {
  won: "The game is over, and the team won.",
  lost: "The game is over, and the team lost.",
  clean: "The game is over, with a clean result.",
  mixed: "The game is over, with a mixed result.",
  blown: "The game is over, and the operation was blown.",
};

/** In the zone of whoever proposed it, which is named. */
export function timeInWords({ at, zone }: NightMention): string {
  const said = (options: Intl.DateTimeFormatOptions): string =>
    new Date(at).toLocaleString("en-GB", { timeZone: zone, ...options });
  const day = said({ weekday: "long", day: "numeric", month: "long" });
  return `${day} at ${said({ hour: "2-digit", minute: "2-digit", timeZoneName: "long" })}`;
}

export function voteSentence({ motion, stage }: VoteNews, { typed }: Style): string {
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

export function newsSentence(news: Told, { typed, time }: Style): string {
  const noted = (night: NightMention): string =>
    night.note ? `${time(night)}. “${typed(night.note)}”` : `${time(night)}.`;
  if (news.kind === "ended") return ENDINGS[news.outcome];
  if (news.kind === "reminder") return `A reminder: game night is on ${noted(news.night)}`;
  const by = typed(news.by.name);
  switch (news.kind) {
    case "rematch":
      return `${by} has opened a rematch.`;
    case "proposed":
      return news.count > 1
        ? `${by} proposes ${news.count} times for game night. Say which of them suit you.`
        : `${by} proposes a game night on ${noted(news.first)}`;
    case "chosen":
      return `${by} has set game night for ${noted(news.night)}`;
    case "moved":
      return `${by} has moved game night to ${noted(news.night)}`;
    case "cancelled":
      return `${by} has called off the game night on ${time(news.night)}.`;
  }
}
