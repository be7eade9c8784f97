import type { Campaign } from "@feverline/protocol/campaign";
import type { GameId } from "@feverline/rules/engine/state";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../connection/api.ts";
import type { Kit } from "../../table/plugin/kit.ts";
import { loadKit } from "../../table/plugin/load.ts";
import type { CampaignHome } from "../manifest/campaign-home.ts";
import { gameOf, useGame, useGames } from "../manifest/games.ts";
import type { GameManifest } from "../manifest/manifest.ts";
import { useFollowing } from "./follow.ts";
import { t } from "./messages.ts";

async function loadHome({ campaign }: GameManifest): Promise<CampaignHome> {
  if (!campaign) throw new Error(t("new.missing"));
  // The home is written for any game, and only ever hands a game's home that game's marks.
  return (await campaign.home()).default as CampaignHome;
}

export function useCampaignHome(id: GameId): UseQueryResult<CampaignHome> {
  const game = useGame(id);
  return useQuery({
    queryKey: ["campaign-home", id],
    queryFn: () => loadHome(game),
    staleTime: "static",
    structuralSharing: false,
  });
}

/** `kit` has the art and words of all that the story has added. */
export function useCampaign(campaignId: string): UseQueryResult<Campaign & { kit: Kit }> {
  const games = useGames();
  useFollowing(campaignId);
  return useQuery({
    queryKey: ["campaign", campaignId],
    async queryFn() {
      const campaign = await api("getCampaign", { campaignId });
      const added = { modules: [], campaign: campaign.record.campaign };
      return { ...campaign, kit: await loadKit(gameOf(games, campaign.game), added) };
    },
    gcTime: 0,
  });
}
