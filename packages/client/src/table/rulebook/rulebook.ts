import type { GameId } from "@feverline/rules/engine/state";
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

export interface GameRulebook {
  id: GameId;
  rulebook(): Promise<{ default: Rulebook }>;
}

export interface RulesInForce {
  game: GameRulebook | undefined;
  /** Chapters known only at run time, such as the amendments that a campaign has opened. */
  amendments?: readonly Chapter[];
}

/** Tells every `RuleLink` below it which book to open. */
export const RulesContext = createContext<RulesInForce>({ game: undefined });

export function findTopic(chapters: readonly Chapter[], id: string): Topic | undefined {
  const topics = chapters.flatMap((chapter) => chapter.topics);
  return topics.findLast((topic) => topic.id === id || topic.aliases?.includes(id));
}
