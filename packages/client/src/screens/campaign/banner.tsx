import type { Campaign } from "@feverline/protocol/campaign";
import { useQuery } from "@tanstack/react-query";
import { Eye, Play } from "lucide-react";
import type { ReactElement } from "react";
import { useLocation } from "wouter";
import { api, useSharedMutation } from "../../connection/api.ts";
import { t as frame } from "../../table/campaign/messages.ts";
import { gameName, monthName } from "../../table/campaign/months.ts";
import { YearLine } from "../../table/campaign/year-line.tsx";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Name } from "../../ui/controls/name.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import type { CampaignHome } from "../manifest/campaign-home.ts";
import { GameName } from "../manifest/game-name.tsx";
import { t } from "./messages.ts";
import { useFollowing } from "./use-campaign.ts";

/** Who attends: whoever has a seat at the current game's table. */
function Attendance({ tableId }: { tableId: string }): ReactElement | null {
  useFollowing(tableId);
  const { data: table } = useQuery({
    queryKey: ["campaign", tableId],
    queryFn: () => api("getTable", { tableId }),
  });
  if (!table) return null;
  const people = new Map(table.seats.flatMap(({ person }) => (person ? [[person.id, person.name]] : [])));
  if (people.size === 0) return <p>{t("next.nobody")}</p>;
  return (
    <p className="row">
      {t(table.status === "waiting" ? "next.seated" : "next.atTable")}{" "}
      {[...people].map(([id, name]) => (
        <span key={id} className="tag campaign-attendee" data-tone="good">
          <Name>{name}</Name>{" "}
        </span>
      ))}
    </p>
  );
}

function NextGame({ campaign }: { campaign: Campaign }): ReactElement {
  const { id: campaignId, month, currentTableId, currentStatus, you } = campaign;
  const [, navigate] = useLocation();
  const mutation = useSharedMutation();
  const isPlayer = you.role === "player";
  const join = async (): Promise<void> =>
    navigate(`/tables/${(await api("joinNextGame", { campaignId })).id}`);
  return (
    <>
      <div className="soft small">
        {currentTableId ? (
          <Attendance tableId={currentTableId} />
        ) : (
          <p>{t(isPlayer ? "next.nobody" : "next.watcher")}</p>
        )}
      </div>
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
      {isPlayer && (
        <Button
          variant="primary"
          icon={Play}
          isPending={mutation.isPending}
          onPress={() => mutation.mutate(join)}
        >
          {t(`next.${currentStatus ?? "open"}`, { month: monthName(month) })}
        </Button>
      )}
      {!isPlayer && currentTableId && (
        <LinkButton href={`/tables/${currentTableId}`} variant="primary" icon={Eye}>
          {t("next.watch")}
        </LinkButton>
      )}
    </>
  );
}

export function Banner({ campaign, home }: { campaign: Campaign; home: CampaignHome }): ReactElement {
  const standing = campaign.record.campaign;
  const { ending, funding, month } = standing;
  return (
    <div className="campaign-banner">
      <div className="campaign-picture">{home.monthPicture(month)}</div>
      <div className="campaign-banner-words campaign-standing">
        <div className="stack">
          <div>
            <p className="eyebrow">
              <GameName game={campaign.game} />
            </p>
            <h1 className="typed-title" dir="auto">
              {campaign.name}
            </h1>
          </div>
          <YearLine campaign={standing} />
        </div>
        <div className="campaign-next">
          {ending ? (
            <>
              <h2>{t("finished", { score: ending.score })}</h2>
              <LinkButton href={`/campaigns/${campaign.id}/story`} variant="primary">
                {t("epilogue")}
              </LinkButton>
            </>
          ) : (
            <>
              <div className="row">
                <h2>{gameName(standing)}</h2>
                <span className="tag">{frame("funding.of", { funding })}</span>
              </div>
              <NextGame campaign={campaign} />
            </>
          )}
        </div>
      </div>
    </div>
  );
}
