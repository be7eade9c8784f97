import type { Campaign } from "@feverline/protocol/campaign";
import { useQuery } from "@tanstack/react-query";
import { BookOpen, CalendarClock, Eye, House } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../connection/api.ts";
import { gameName } from "../../table/campaign/months.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { useFollowing } from "./follow.ts";
import { t } from "./messages.ts";
import { t as night } from "./night/messages.ts";
import { PlayButton } from "./play-button.tsx";

/** A finished game's page may be an old one, so what comes next is the campaign's to say. */
export function useStanding(campaignId: string): Campaign | undefined {
  useFollowing(campaignId);
  return useQuery({
    queryKey: ["campaign", campaignId, "standing"],
    queryFn: () => api("getCampaign", { campaignId }),
    gcTime: 0,
  }).data;
}

function WatchLink({ campaign: { currentTableId } }: { campaign: Campaign }): ReactNode {
  return (
    currentTableId && (
      <LinkButton href={`/tables/${currentTableId}`} variant="primary" icon={Eye}>
        {t("after.watch")}
      </LinkButton>
    )
  );
}

/** The ways on from the end screen of a campaign's game, by the role in the campaign: a spectator may have stood in. */
export function WaysOnInCampaign({ campaignId }: { campaignId: string }): ReactNode {
  const campaign = useStanding(campaignId);
  const home = `/campaigns/${campaignId}`;
  if (!campaign) return null;
  if (campaign.finished) {
    return (
      <LinkButton href={home} variant="primary" icon={BookOpen}>
        {t("after.year")}
      </LinkButton>
    );
  }
  const isPlayer = campaign.you.role === "player";
  return (
    <>
      {isPlayer && (
        <LinkButton href={`${home}/night`} icon={CalendarClock}>
          {night("plan")}
        </LinkButton>
      )}
      <LinkButton href={home} icon={House}>
        {t("after.home")}
      </LinkButton>
      {isPlayer ? <PlayButton campaign={campaign} /> : <WatchLink campaign={campaign} />}
    </>
  );
}

/** For whoever has put the end screen aside, and would not know that the others have gone on. */
export default function NextGameStrip({ campaignId }: { campaignId: string }): ReactNode {
  const campaign = useStanding(campaignId);
  if (!campaign?.gathering) return null;
  const words = t("after.gathering", { game: gameName(campaign) });
  return (
    <section className="row frame-strip" aria-label={words}>
      <span role="status">{words}</span>
      {campaign.you.role === "player" ? (
        <PlayButton campaign={campaign} />
      ) : (
        <WatchLink campaign={campaign} />
      )}
    </section>
  );
}
