import type { Campaign } from "@feverline/protocol/campaign";
import { useQuery } from "@tanstack/react-query";
import { Eye, Play } from "lucide-react";
import type { ReactElement } from "react";
import { useLocation } from "wouter";
import { api, useErrand } from "../../app/api.ts";
import { Button, LinkButton } from "../../controls/button.tsx";
import { Name } from "../../controls/name.tsx";
import { Notice } from "../../controls/states.tsx";
import { t as lobby } from "../../lobby/messages.ts";
import { t as frame } from "../messages.ts";
import { gameName, monthName } from "../months.ts";
import { YearLine } from "../year-line.tsx";
import type { HomeLook } from "./look.ts";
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
  const errand = useErrand();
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
      {errand.error && <Notice tone="danger">{errand.error.message}</Notice>}
      {isPlayer && (
        <Button
          variant="primary"
          icon={Play}
          isPending={errand.isPending}
          onPress={() => errand.mutate(join)}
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

export function Banner({ campaign, look }: { campaign: Campaign; look: HomeLook }): ReactElement {
  const standing = campaign.record.campaign;
  const { ending, funding, month } = standing;
  return (
    <div className="campaign-banner">
      <div className="campaign-picture">{look.monthPicture(month)}</div>
      <div className="campaign-banner-words campaign-standing">
        <div className="stack">
          <div>
            <p className="eyebrow">{lobby(`game.${campaign.game}`)}</p>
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
