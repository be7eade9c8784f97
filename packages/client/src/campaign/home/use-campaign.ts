import type { Campaign, CampaignGameId } from "@feverline/protocol/campaign";
import type { LobbyClientEvents, LobbyServerEvents } from "@feverline/protocol/socket";
import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { io, type Socket } from "socket.io-client";
import { api } from "../../app/api.ts";
import { loadKit } from "../../table/plugin/load.ts";
import { CAMPAIGN_GAMES } from "./games.ts";
import type { HomeLook } from "./look.ts";
import { t } from "./messages.ts";

async function loadLook(game: CampaignGameId): Promise<HomeLook> {
  const known = CAMPAIGN_GAMES[game];
  if (!known) throw new Error(t("new.missing"));
  // The home is written for any game, and only ever hands a game's look that game's marks.
  return (await known.home()).default as HomeLook;
}

export function useHomeLook(game: CampaignGameId): UseQueryResult<HomeLook> {
  return useQuery({
    queryKey: ["home-look", game],
    queryFn: () => loadLook(game),
    staleTime: "static",
    structuralSharing: false,
  });
}

/** Asks afresh for every query under `["campaign", id]` whenever the server says that it has changed. */
export function useFollowing(id: string): void {
  const queries = useQueryClient();
  useEffect(() => {
    const socket: Socket<LobbyServerEvents, LobbyClientEvents> = io("/lobby", {
      transports: ["websocket"],
      forceNew: true,
    });
    const refresh = (): void => void queries.invalidateQueries({ queryKey: ["campaign", id] });
    // Something may have changed while the socket was down, or before it first came up.
    socket.on("connect", () => socket.emit("follow", id, refresh));
    socket.on("changed", refresh);
    return () => void socket.close();
  }, [id, queries]);
}

export function useCampaign(campaignId: string): UseQueryResult<Campaign> {
  useFollowing(campaignId);
  return useQuery({
    queryKey: ["campaign", campaignId],
    async queryFn() {
      const campaign = await api("getCampaign", { campaignId });
      // For the portraits and pictures of all that the story has added.
      await loadKit({ game: campaign.game, modules: [], campaign: campaign.record.campaign });
      return campaign;
    },
    gcTime: 0,
  });
}
