import "./deals.css";
import type { Daily } from "@feverline/protocol/deals";
import { ChevronLeft, ChevronRight, Play } from "lucide-react";
import type { ReactElement } from "react";
import { useLocation, useParams } from "wouter";
import { api, useSharedMutation } from "../../connection/api.ts";
import { isPassing } from "../../connection/problems.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Empty, Failure, Loading, Notice } from "../../ui/controls/states.tsx";
import { Switch } from "../../ui/controls/switch.tsx";
import { Page } from "../page/page.tsx";
import { NamedForm } from "../people/named-form.tsx";
import { useRepeatedGame } from "./cast.tsx";
import { dayName } from "./days.ts";
import { t } from "./messages.ts";
import { Ranking } from "./ranking.tsx";
import { turnout, useDaily } from "./use-daily.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { weekday: "long", hour: "numeric", minute: "2-digit" });

export default function DailyScreen(): ReactElement {
  const { data: daily, error, refetch } = useDaily(useParams().day);
  return (
    <Page title={t("daily")}>
      {daily && <DayOfPlay daily={daily} refresh={refetch} />}
      {!daily && !error && <Loading />}
      {!daily && error && (
        <Failure message={error.message} onRetry={isPassing(error) ? refetch : undefined}>
          <LinkButton href="/daily">{t("daily.see")}</LinkButton>
        </Failure>
      )}
    </Page>
  );
}

interface DayProps {
  daily: Daily;
  refresh: () => Promise<unknown>;
}

function DayOfPlay({ daily, refresh }: DayProps): ReactElement {
  const { day, earlier, later, rankings } = daily;
  return (
    <>
      <div className="daily-head">
        <div>
          <p className="eyebrow">
            {useRepeatedGame().name} · <time dateTime={day}>{dayName(day)}</time>
          </p>
          <h1>{t("daily")}</h1>
        </div>
        <div className="row">
          {earlier && (
            <LinkButton href={`/daily/${earlier}`} variant="quiet" icon={ChevronLeft}>
              {dayName(earlier)}
            </LinkButton>
          )}
          {later && (
            <LinkButton href={`/daily/${later}`} variant="quiet" icon={ChevronRight}>
              {later === daily.today ? t("daily.today") : dayName(later)}
            </LinkButton>
          )}
        </div>
      </div>
      <div className="daily" data-results-first={daily.yours?.over || day !== daily.today}>
        <YourPart daily={daily} refresh={refresh} />
        <section className="stack daily-results">
          <h2>{t("daily.results")}</h2>
          <p className="soft">{turnout(daily)}</p>
          {!rankings && (
            <Empty title={t("daily.hidden")}>
              {t(day === daily.today ? "daily.hidden.today" : "daily.hidden.late")}
            </Empty>
          )}
          {rankings?.map((ranking) => (
            <Ranking key={ranking.seats} ranking={ranking} />
          ))}
          {!!rankings?.length && <p className="soft small">{t("daily.order")}</p>}
        </section>
      </div>
    </>
  );
}

function YourPart({ daily: { day, today, endsAt, yours }, refresh }: DayProps): ReactElement {
  const [, navigate] = useLocation();
  const mutation = useSharedMutation();
  const play = async (passphrase: string | undefined): Promise<void> =>
    navigate(`/tables/${(await api("playDaily", { passphrase })).id}`);
  const setNamed = (named: boolean): void =>
    mutation.mutate(() => api("setDailyNamed", { day, named }).then(refresh));
  const isToday = day === today;
  return (
    <section className="panel stack">
      <h2>{t(yours ? "daily.yours" : isToday ? "daily.play" : "daily.past")}</h2>
      {!yours && isToday && (
        <ul className="daily-terms">
          <li>{t("daily.terms.cards")}</li>
          <li>{t("daily.terms.rules")}</li>
          <li>{t("daily.terms.first")}</li>
          <li>{t("daily.terms.names")}</li>
        </ul>
      )}
      {yours && !yours.ranked && <Notice tone="caution">{t("daily.unranked")}</Notice>}
      {yours?.left && !yours.over && <Notice>{t("daily.left")}</Notice>}
      {yours && (yours.over || !yours.left) && (
        <LinkButton
          href={`/tables/${yours.tableId}`}
          {...(!yours.over && { variant: "primary", icon: Play })}
        >
          {t(yours.over ? "daily.yourEnding" : "daily.resume")}
        </LinkButton>
      )}
      {yours?.ranked && (
        <Switch
          label={t("daily.named")}
          hint={t("daily.named.hint")}
          isSelected={yours.named}
          onChange={setNamed}
        />
      )}
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
      {isToday && !yours && <NamedForm action={t("daily.open")} onSubmit={play} creates />}
      {isToday && yours && (yours.over || !yours.ranked) && (
        <details className="disclosure">
          <summary>{t("daily.again")}</summary>
          <NamedForm action={t("daily.open")} onSubmit={play} creates>
            <p className="soft small">{t("daily.again.hint")}</p>
          </NamedForm>
        </details>
      )}
      {isToday ? (
        <p className="soft small">{t("daily.next", { when: WHEN.format(new Date(endsAt)) })}</p>
      ) : (
        <LinkButton href="/daily">{t("daily.see")}</LinkButton>
      )}
    </section>
  );
}
