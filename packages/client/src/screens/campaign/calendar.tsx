import { type CalendarEntry, MONTH_NAMES } from "@feverline/rules/campaign/record";
import { History } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { t as frame } from "../../table/campaign/messages.ts";
import { gameName, OUTCOME_TONES } from "../../table/campaign/months.ts";
import { Stamp } from "../../table/campaign/stamp.tsx";
import { t } from "./messages.ts";
import type { PageProps } from "./page-props.ts";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

function Day({ date }: { date: string }): ReactElement {
  return <time dateTime={date}>{DAY.format(new Date(date))}</time>;
}

function Names({ names }: { names: readonly string[] }): ReactElement {
  return (
    <p className="calendar-names">
      {[...names.entries()].map(([place, name]) => (
        <span key={place}>
          {place > 0 && ", "}
          <bdi>{name}</bdi>
        </span>
      ))}
    </p>
  );
}

function Entry({
  entry,
  tableId,
}: {
  entry: CalendarEntry;
  tableId: string | null | undefined;
}): ReactElement {
  if (entry.kind === "correction") {
    return (
      <li className="soft">
        <p>
          <Day date={entry.date} /> · {t("calendar.corrected", { from: entry.from, to: entry.to })}
        </p>
      </li>
    );
  }
  const { attempt, outcome, reason, date, people, characters, funding } = entry;
  return (
    <li>
      <div className="calendar-result">
        <strong>{t(attempt > 1 ? "calendar.try.2" : "calendar.try.1")}</strong>{" "}
        <Stamp tone={OUTCOME_TONES[outcome]}>{frame(`outcome.${outcome}`)}</Stamp>
      </div>
      <p className="soft">
        <Day date={date} /> · {frame("funding.of", { funding })}
        {reason === "conceded" && ` · ${t("calendar.conceded")}`}
      </p>
      <Names names={people} />
      <div className="soft">
        <Names names={characters} />
      </div>
      {tableId && (
        <Link
          href={`/replays/${tableId}`}
          className="calendar-replay"
          aria-label={t("calendar.replay.of", { game: gameName(entry) })}
        >
          <History size={16} aria-hidden />
          {t("calendar.replay")}
        </Link>
      )}
    </li>
  );
}

/** C8. `games` has each game's table, in the order played. */
export function Calendar({
  record,
  home,
  games,
}: PageProps & { games: readonly (string | null)[] }): ReactElement {
  const { calendar, campaign } = record;
  const played: CalendarEntry[] = calendar.filter(({ kind }) => kind === "game");
  return (
    <ol className="plain-list calendar">
      {MONTH_NAMES.map((name, index) => {
        const month = index + 1;
        const isNext = month === campaign.month && !campaign.ending;
        return (
          <li
            key={name}
            aria-current={isNext ? "date" : undefined}
            data-ahead={month > campaign.month || undefined}
          >
            <div className="campaign-picture">{home.monthPicture(month)}</div>
            <div className="row calendar-month">
              <h2>{name}</h2>
              {isNext && (
                <span className="tag" data-tone="caution">
                  {t("calendar.next")}
                </span>
              )}
            </div>
            <ul className="plain-list calendar-entries">
              {[...calendar.entries()].map(
                ([place, entry]) =>
                  entry.month === month && (
                    <Entry key={place} entry={entry} tableId={games[played.indexOf(entry)]} />
                  ),
              )}
            </ul>
          </li>
        );
      })}
    </ol>
  );
}
