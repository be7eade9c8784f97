import type { ReactElement, ReactNode } from "react";
import type { Match } from "../../connection/match.ts";
import { useStore } from "../../connection/store.ts";
import { amendmentChapters } from "../campaign/amendments.ts";
import { type GameRulebook, RulesContext } from "./rulebook.ts";

interface RulesProps {
  game: GameRulebook;
  match: Match;
  children: ReactNode;
}

/** Points every rule link below it at the rules of a match. */
export function Rules({ game, match, children }: RulesProps): ReactElement {
  const { view, engine } = useStore(match);
  const amendments = amendmentChapters(view.campaign, engine.rules(view).origins);
  return <RulesContext value={{ game, amendments }}>{children}</RulesContext>;
}
