import "./chapter.css";
import { monthSubject } from "@feverline/rules/campaign/pictures";
import type { CalendarEntry } from "@feverline/rules/campaign/record";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { nameOf } from "@feverline/rules/map/board";
import type { ReactElement, ReactNode } from "react";
import { monthName } from "../../../table/campaign/months.ts";
import { Picture } from "../../../table/campaign/pictures/picture.tsx";
import { kindName } from "../../../table/campaign/story/story-card.tsx";
import { listOf } from "../../../ui/text/names.ts";
import type { CampaignHome } from "../../manifest/campaign-home.ts";
import { type BookGame, dayOf } from "./book.ts";
import type { MapChanges } from "./map-changes.ts";
import { t } from "./messages.ts";

function Changes({ home, changes }: { home: CampaignHome; changes: MapChanges }): ReactElement {
  const named = (cities: CityId[]): string => listOf(cities.map((city) => nameOf(home.board, city)));
  return (
    <div>
      <h3 className="eyebrow">{t("changes")}</h3>
      <ul className="plain-list book-changes">
        {changes.marks.map(({ fact: { text, mark }, cities }) => (
          <li key={text}>
            <span>{mark}</span>
            <span>
              <b>{named(cities)}</b> {text}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface ChapterProps {
  month: number;
  home: CampaignHome;
  games: readonly BookGame[];
  calendar: readonly CalendarEntry[];
  /** Only where the maps before and after it are both known. */
  changes: MapChanges | undefined;
  /** Its games' entries. */
  children: ReactNode;
}

export function Chapter({ month, home, games, calendar, changes, children }: ChapterProps): ReactElement {
  const name = monthName(month);
  const cards = games.flatMap((game) => game.cards);
  const briefing = cards.find(({ kind }) => kind === "briefing");
  const opened = cards.filter(({ label }) => label !== undefined);
  return (
    <section id={`month-${month}`} className="book-chapter">
      <header>
        {briefing && (
          <div className="book-picture">
            <Picture subject={monthSubject(month)}>{home.monthPicture(month)}</Picture>
          </div>
        )}
        <div>
          <h2>{name}</h2>
          {briefing && <p className="book-subtitle">{briefing.title.replace(`${name}: `, "")}</p>}
        </div>
      </header>
      <div className="book-margin">
        {changes && changes.cities.length > 0 && <Changes home={home} changes={changes} />}
        {opened.length > 0 && (
          <div>
            <h3 className="eyebrow">{t("opened")}</h3>
            <ul className="plain-list book-opened">
              {opened.map((card) => (
                <li key={kindName(card)}>
                  <b>{kindName(card)}</b> {card.title}
                </li>
              ))}
            </ul>
          </div>
        )}
      </div>
      <div className="book-games">
        {[...calendar.entries()].map(
          ([place, entry]) =>
            entry.kind === "correction" &&
            entry.month === month && (
              <p key={place} className="soft small">
                {t("corrected", { date: dayOf(entry.date), from: entry.from, to: entry.to })}
              </p>
            ),
        )}
        {children}
      </div>
    </section>
  );
}
