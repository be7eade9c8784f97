import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { t } from "./messages.ts";
import type { GameRulebook, Rulebook, RulesInForce } from "./rulebook.ts";

async function loadRulebook(game: GameRulebook | undefined): Promise<Rulebook> {
  if (!game) throw new Error(t("missing"));
  return (await game.rulebook()).default;
}

export function useRulebook({ game, amendments = [] }: RulesInForce): UseQueryResult<Rulebook> {
  return useQuery({
    queryKey: ["rulebook", game?.id],
    queryFn: () => loadRulebook(game),
    select: (book) => ({ ...book, chapters: [...book.chapters, ...amendments] }),
    staleTime: "static",
    structuralSharing: false,
    retry: false,
  });
}
