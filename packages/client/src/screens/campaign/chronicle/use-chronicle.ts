import type { ChroniclePage } from "@feverline/protocol/chronicle";
import type { Campaign, RecordView } from "@feverline/rules/campaign/record";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../../connection/api.ts";
import { loadKit } from "../../../table/plugin/load.ts";
import type { CampaignHome, HomeYear } from "../../manifest/campaign-home.ts";
import { useGame } from "../../manifest/games.ts";

/** The world at the end of a month, or as far as the month has got. */
export interface Frame {
  /** 0 is before the first game. */
  month: number;
  year: HomeYear;
}

export interface ChronicleFacts {
  pages: (ChroniclePage | null)[];
  /** Oldest first. An import may have brought no map of some months. */
  frames: Frame[];
}

/** As much of the campaign as a map looks at, as it stood after so many games. */
function standingAfter({ campaign, journal }: RecordView, games: number, month: number): Campaign {
  const opened = journal.filter(({ game, kind }) => game < games && kind === "amendment").map(({ id }) => id);
  return {
    ...campaign,
    month: Math.max(1, month),
    results: campaign.results.slice(0, games),
    annals: campaign.annals?.filter(({ game }) => game < games),
    amendments: campaign.amendments.filter(({ id }) => opened.includes(id)),
  };
}

/** Each frame has only the amendments that were open by then, so none draws its marks early. */
export function useChronicle(
  { id: campaignId, record }: { id: string; record: RecordView },
  { board }: CampaignHome,
): UseQueryResult<ChronicleFacts> {
  const game = useGame(record.game);
  const { results } = record.campaign;

  async function frameOf(games: number, month: number, marks: unknown): Promise<Frame> {
    const campaign = standingAfter(record, games, month);
    return { month, year: { campaign, marks, board, kit: await loadKit(game, { modules: [], campaign }) } };
  }

  return useQuery({
    // The marks change between games if the upgrades are taken back.
    queryKey: ["chronicle", campaignId, results.length, record.marks],
    async queryFn() {
      const { opening, pages } = await api("getChronicle", { campaignId });
      const months = results.flatMap(({ month }, index) => {
        const page = results[index + 1]?.month === month ? null : pages[index];
        return page ? frameOf(index + 1, month, page.marks) : [];
      });
      return { pages, frames: await Promise.all([frameOf(0, 0, opening), ...months]) };
    },
    staleTime: "static",
    structuralSharing: false,
  });
}
