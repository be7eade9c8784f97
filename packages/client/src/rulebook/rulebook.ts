import { createContext, type ReactNode } from "react";

export interface Topic {
  /** The anchor: a command's, prompt's, character's or event's own id wherever it explains one. */
  id: string;
  /** Further ids that lead here. */
  aliases?: readonly string[];
  title: string;
  /** A paragraph a line. A line may start with `- ` or `1. `, and hold `**bold**` and `[words](topic)`. */
  body: string;
  figure?: ReactNode;
}

export interface Chapter {
  id: string;
  title: string;
  topics: readonly Topic[];
}

export interface Rulebook {
  title: string;
  chapters: readonly Chapter[];
}

/** Each game's book, fetched when it is first opened. */
export const RULEBOOKS: Record<string, () => Promise<{ default: Rulebook }>> = {
  "rapid-response": () => import("./rapid-response/book.tsx"),
  "long-year": () => import("../long-year/rulebook/book.tsx"),
  "paper-ghosts": () => import("../paper-ghosts/rulebook/book.tsx"),
};

export interface RulesInForce {
  game: string;
  /** Chapters known only at run time, such as the amendments that a campaign has opened. */
  amendments?: readonly Chapter[];
}

/** Tells every `RuleLink` below it which book to open. */
export const RulesContext = createContext<RulesInForce>({ game: "rapid-response" });

export function findTopic(chapters: readonly Chapter[], id: string): Topic | undefined {
  const topics = chapters.flatMap((chapter) => chapter.topics);
  return topics.findLast((topic) => topic.id === id || topic.aliases?.includes(id));
}
