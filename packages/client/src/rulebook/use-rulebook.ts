import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { t } from "./messages.ts";
import { RULEBOOKS, type Rulebook, type RulesInForce } from "./rulebook.ts";

async function loadRulebook(game: string): Promise<Rulebook> {
  const load = Object.hasOwn(RULEBOOKS, game) ? RULEBOOKS[game] : undefined;
  if (!load) throw new Error(t("missing"));
  return (await load()).default;
}

export function useRulebook({ game, amendments = [] }: RulesInForce): UseQueryResult<Rulebook> {
  return useQuery({
    queryKey: ["rulebook", game],
    queryFn: () => loadRulebook(game),
    select: (book) => ({ ...book, chapters: [...book.chapters, ...amendments] }),
    staleTime: "static",
    structuralSharing: false,
    retry: false,
  });
}
