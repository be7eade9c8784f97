import type { ReactElement } from "react";
import { Link } from "wouter";
import { gameName } from "../../table/campaign/months.ts";
import { Name } from "../../ui/controls/name.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import { t } from "../campaign/messages.ts";
import { t as night } from "../campaign/night/messages.ts";
import { nightTime } from "../campaign/night/time.ts";
import { GameName } from "../manifest/game-name.tsx";
import { ArchiveButton } from "./archive-button.tsx";
import { t as home } from "./messages.ts";
import { type OwnCampaign, summonsOf, useOwnList } from "./own-lists.ts";

export function CampaignRow({ campaign }: { campaign: OwnCampaign }): ReactElement {
  const { id, name, game, members, finished, currentStatus, gathering, nightAt, timesToAnswer } = campaign;
  const current = gathering ? "waiting" : currentStatus;
  const status = finished ? "finished" : current;
  const summons = summonsOf(campaign);
  return (
    <li className="table-row" data-urgent={summons !== undefined}>
      <div className="table-row-words">
        <div className="table-row-head">
          <Link href={`/campaigns/${id}`} className="table-row-link">
            <Name>{name}</Name>
          </Link>
          {summons && (
            <span className="tag" data-tone="caution">
              {home(`status.${summons}`)}
            </span>
          )}
          {!summons && status && <span className="tag">{t(`status.${status}`)}</span>}
        </div>
        <p className="table-row-facts">
          <span>
            <GameName game={game} />
          </span>
          {!finished && <span>{gameName(campaign)}</span>}
        </p>
        <p className="table-row-facts">
          {members.map((member) => member.role === "player" && <Name key={member.id}>{member.name}</Name>)}
        </p>
        {nightAt && (
          <p className="table-row-notes">{night("listed", { time: nightTime(nightAt, "short") })}</p>
        )}
        {timesToAnswer > 0 && (
          <span className="tag" data-tone="caution">
            {night("unanswered", { count: timesToAnswer })}
          </span>
        )}
      </div>
      {!summons && <ArchiveButton group={campaign} />}
    </li>
  );
}

export function MyCampaigns(): ReactElement | null {
  const { data, error } = useOwnList("myCampaigns");
  const campaigns = data?.campaigns.filter((campaign) => !campaign.archived && !summonsOf(campaign)) ?? [];
  if (campaigns.length === 0 && !error) return null;
  return (
    <section className="stack" aria-label={t("mine")}>
      <h2>{t("mine")}</h2>
      {error && <Notice tone="danger">{error.message}</Notice>}
      <ul className="plain-list table-rows">
        {campaigns.map((campaign) => (
          <CampaignRow key={campaign.id} campaign={campaign} />
        ))}
      </ul>
    </section>
  );
}
