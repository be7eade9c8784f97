import type { CampaignSummary } from "@feverline/protocol/campaign";
import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { api } from "../../app/api.ts";
import { Name } from "../../controls/name.tsx";
import { Notice } from "../../controls/states.tsx";
import { t as lobby } from "../../lobby/messages.ts";
import { useMe } from "../../people/me.ts";
import { gameName } from "../months.ts";
import { t } from "./messages.ts";

function CampaignRow({ campaign }: { campaign: CampaignSummary }): ReactElement {
  const { id, name, game, members, finished, currentStatus } = campaign;
  const status = finished ? "finished" : currentStatus;
  return (
    <li className="table-row">
      <div className="table-row-words">
        <div className="table-row-head">
          <Link href={`/campaigns/${id}`} className="table-row-link">
            <Name>{name}</Name>
          </Link>
          {status && <span className="tag">{t(`status.${status}`)}</span>}
        </div>
        <p className="table-row-facts">
          <span>{lobby(`game.${game}`)}</span>
          {!finished && <span>{gameName(campaign)}</span>}
        </p>
        <p className="table-row-facts">
          {members.map((member) => member.role === "player" && <Name key={member.id}>{member.name}</Name>)}
        </p>
      </div>
    </li>
  );
}

export function MyCampaigns(): ReactElement | null {
  const { data: me } = useMe();
  const { data, error } = useQuery({
    queryKey: ["my-campaigns", me?.id],
    queryFn: () => api("myCampaigns", {}),
    enabled: Boolean(me),
  });
  if (!data?.campaigns.length && !error) return null;
  return (
    <section className="stack" aria-label={t("mine")}>
      <h2>{t("mine")}</h2>
      {error && <Notice tone="danger">{error.message}</Notice>}
      <ul className="plain-list table-rows">
        {data?.campaigns.map((campaign) => (
          <CampaignRow key={campaign.id} campaign={campaign} />
        ))}
      </ul>
    </section>
  );
}
