import "./night.css";
import type { Campaign } from "@feverline/protocol/campaign";
import { CalendarClock } from "lucide-react";
import type { ReactElement } from "react";
import { LinkButton } from "../../../ui/controls/button.tsx";
import { Answers } from "./answers.tsx";
import { CalendarLink } from "./calendar-link.tsx";
import { t } from "./messages.ts";
import { nightTime } from "./time.ts";
import { useNight } from "./use-night.ts";

/** The night in brief, for the campaign's home. */
export function NextNight({ campaign }: { campaign: Campaign }): ReactElement | null {
  const { data: plan, error, dataUpdatedAt } = useNight(campaign.id);
  const { night, times = [], timesToAnswer = 0 } = plan ?? {};
  const set = night && !night.cancelled ? night : undefined;
  const hasBegun = set && Date.parse(set.startsAt) <= dataUpdatedAt;
  if (campaign.finished && (!set || hasBegun)) return null;
  const way = times.length > 0 ? "open.times" : "plan";
  return (
    <section className="panel night-strip" aria-label={t("title")}>
      <CalendarClock size={28} aria-hidden />
      <div className="night-strip-words">
        <h2 className="eyebrow">{t("title")}</h2>
        {set && (
          <>
            <p className="row">
              <time dateTime={set.startsAt}>{nightTime(set.startsAt)}</time>
              {hasBegun && <span className="tag">{t("begun")}</span>}
            </p>
            <Answers campaign={campaign} time={set} />
          </>
        )}
        {night?.cancelled && <p>{t("off.at", { time: nightTime(night.startsAt) })}</p>}
        {!night && times.length === 0 && <p>{plan ? t("none") : error?.message}</p>}
        {!set && times.length > 0 && <p>{t("proposed", { count: times.length })}</p>}
        {timesToAnswer > 0 && (
          <span className="tag" data-tone="caution">
            {t("unanswered", { count: timesToAnswer })}
          </span>
        )}
      </div>
      <div className="row">
        {set && !hasBegun && <CalendarLink campaignId={campaign.id} isOff={false} />}
        <LinkButton href={`/campaigns/${campaign.id}/night`}>{t(set && !hasBegun ? "open" : way)}</LinkButton>
      </div>
    </section>
  );
}
