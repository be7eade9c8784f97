import "./night.css";
import type { Campaign } from "@feverline/protocol/campaign";
import type { NightPlan } from "@feverline/protocol/night";
import { ArrowLeft } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { useParams } from "wouter";
import { isPassing } from "../../../connection/problems.ts";
import { LinkButton } from "../../../ui/controls/button.tsx";
import { Name } from "../../../ui/controls/name.tsx";
import { Empty, Failure, Loading } from "../../../ui/controls/states.tsx";
import { PushSwitch } from "../../notices/push-switch.tsx";
import { WebhookForm } from "../../notices/webhook-form.tsx";
import { Page } from "../../page/page.tsx";
import { t as home } from "../messages.ts";
import { useCampaign, useCampaignHome } from "../use-campaign.ts";
import { t } from "./messages.ts";
import { ProposalForm } from "./proposal-form.tsx";
import { ownZone } from "./time.ts";
import { ChosenNight, OtherTime } from "./time-cards.tsx";
import { useNight } from "./use-night.ts";

export default function NightScreen(): ReactElement {
  const { campaignId = "" } = useParams();
  const { data: campaign, ...campaignQuery } = useCampaign(campaignId);
  const { data: plan, dataUpdatedAt, ...planQuery } = useNight(campaignId);
  const { error, refetch } = campaignQuery.error ? campaignQuery : planQuery;
  function body(): ReactElement {
    if (error && !isPassing(error))
      return <Failure title={home("closed")} message={`${error.message} ${home("closed.hint")}`} />;
    if (campaign && plan) return <Planner campaign={campaign} plan={plan} now={dataUpdatedAt} />;
    return error ? <Failure message={error.message} onRetry={refetch} /> : <Loading />;
  }
  return <Page title={campaign && t("title.of", { name: campaign.name })}>{body()}</Page>;
}

function Planner({
  campaign,
  plan,
  now,
}: {
  campaign: Campaign;
  plan: NightPlan;
  now: number;
}): ReactElement {
  const { data: look, isPending } = useCampaignHome(campaign.game);
  const chosen = useRef<HTMLElement>(null);
  if (isPending) return <Loading />;
  const { id: campaignId, finished, you } = campaign;
  const { night, times } = plan;
  const hasBegun = night !== null && Date.parse(night.startsAt) <= now;
  const insteadOf = night && !night.cancelled && !hasBegun ? night.id : undefined;
  return (
    <div className="stack" data-skin={look?.skin}>
      <div>
        <LinkButton href={`/campaigns/${campaignId}`} variant="quiet" icon={ArrowLeft} className="night-back">
          <Name>{campaign.name}</Name>
        </LinkButton>
        <h1>{t("title")}</h1>
        <p className="soft">{t("zone", { zone: ownZone().replaceAll("_", " ") })}</p>
      </div>
      <div className="night-planner">
        <div className="stack">
          <section ref={chosen} tabIndex={-1} aria-live="polite" className="night-chosen">
            {night && <ChosenNight key={night.id} campaign={campaign} night={night} hasBegun={hasBegun} />}
            {!night && times.length === 0 && (
              <Empty title={t(finished ? "finished" : "none")}>{!finished && t("none.hint")}</Empty>
            )}
          </section>
          {times.length > 0 && <h2>{t(insteadOf ? "times.other" : "times")}</h2>}
          {times.map((time) => (
            <OtherTime
              key={time.id}
              campaign={campaign}
              time={time}
              insteadOf={insteadOf}
              onChosen={() => chosen.current?.focus()}
            />
          ))}
        </div>
        <div className="stack">
          {!finished && <ProposalForm campaignId={campaignId} times={times} />}
          <section className="panel stack">
            <div>
              <h2>{t("reminders")}</h2>
              <p className="soft small">{t("reminders.lead")}</p>
            </div>
            <PushSwitch />
            {you.host ? (
              <WebhookForm campaignId={campaignId} />
            ) : (
              <p className="soft small">{t("reminders.host")}</p>
            )}
          </section>
        </div>
      </div>
    </div>
  );
}
