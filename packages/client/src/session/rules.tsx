import type { ReactElement, ReactNode } from "react";
import { amendmentChapters } from "../campaign/amendments.ts";
import type { Match } from "../match/match.ts";
import { useStore } from "../match/store.ts";
import { RulesContext } from "../rulebook/rulebook.ts";

/** Points every rule link below it at the rules of a match. */
export function Rules({ match, children }: { match: Match; children: ReactNode }): ReactElement {
  const { view } = useStore(match);
  return (
    <RulesContext value={{ game: view.game, amendments: amendmentChapters(view.campaign) }}>
      {children}
    </RulesContext>
  );
}
