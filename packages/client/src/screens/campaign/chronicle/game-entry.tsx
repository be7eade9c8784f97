import "./game-entry.css";
import { Check, History, X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { t as frame } from "../../../table/campaign/messages.ts";
import { gameName, OUTCOME_TONES } from "../../../table/campaign/months.ts";
import { Stamp } from "../../../table/campaign/stamp.tsx";
import { Paragraphs } from "../../../table/campaign/story/story-card.tsx";
import { Portrait } from "../../../ui/art/portrait.tsx";
import { Name } from "../../../ui/controls/name.tsx";
import { isolated, listOf } from "../../../ui/text/names.ts";
import type { MarksProps } from "../page-props.ts";
import { type BookGame, dayOf } from "./book.ts";
import { Course } from "./course.tsx";
import { KeptCard, Quotation } from "./kept-card.tsx";
import { t } from "./messages.ts";
import { turningPoints } from "./turning-points.ts";

function Objectives({ game: { account } }: { game: BookGame }): ReactNode {
  if (!account?.objectives.length) return null;
  return (
    <ul className="plain-list row book-objectives" aria-label={frame("objectives")}>
      {[...account.objectives.entries()].map(([place, { title, status }]) => {
        const isMet = status === "complete";
        const Icon = isMet ? Check : X;
        return (
          <li key={place} data-tone={isMet ? "good" : undefined}>
            <Icon
              size={15}
              strokeWidth={3}
              role="img"
              aria-label={t(isMet ? "objective.met" : "objective.missed")}
            />
            {title}
          </li>
        );
      })}
    </ul>
  );
}

interface GameEntryProps extends MarksProps {
  game: BookGame;
  tableId: string | null | undefined;
  ceiling: number;
  areCardsOpen: boolean;
  /** Its notes. */
  children: ReactNode;
}

/** C8. */
export function GameEntry(props: GameEntryProps): ReactElement {
  const { game, home, tableId, ceiling, areCardsOpen, children } = props;
  const { attempt, outcome, date, funding, people, seated, account, cards, debrief } = game;
  return (
    <article className="book-game">
      <div className="book-game-top">
        <header>
          <div>
            <h3>{t(attempt > 1 ? "try.2" : "try.1")}</h3>
            <p className="soft small">
              <time dateTime={date}>{dayOf(date)}</time> · {frame("funding.of", { funding })}
              {people.length > 0 && ` · ${listOf(people.map(isolated))}`}
            </p>
          </div>
          <Stamp tone={OUTCOME_TONES[outcome]}>{frame(`outcome.${outcome}`)}</Stamp>
        </header>
        <ul className="plain-list row book-cast" aria-label={t("characters")}>
          {[...seated.entries()].map(([seat, { id, name }]) => (
            <li key={seat}>
              {id && <Portrait character={id} size={30} />}
              <Name>{name}</Name>
            </li>
          ))}
        </ul>
        <Objectives game={game} />
        <Course
          lines={turningPoints(props, game)}
          pressure={account?.pressure ?? []}
          ceiling={ceiling}
          words={home.chronicle}
        />
      </div>
      {[...cards.entries()].map(
        ([place, { title, text, chosen }]) =>
          chosen && (
            <div key={place} className="book-decision">
              <h4>{title}</h4>
              <Paragraphs text={text} />
              <p className="book-chosen">{t("decided", { choice: chosen })}</p>
            </div>
          ),
      )}
      {debrief?.text && <Quotation card={debrief} />}
      {children}
      <div className="book-game-foot">
        {tableId && (
          <Link
            href={`/replays/${tableId}`}
            className="button book-replay"
            data-variant="quiet"
            aria-label={t("replay.of", { game: gameName(game) })}
            data-live
          >
            <History size={18} aria-hidden />
            {t("replay")}
          </Link>
        )}
        {cards.length > 0 && (
          <details className="book-cards" open={areCardsOpen}>
            <summary>{t("cards", { count: cards.length })}</summary>
            {[...cards.entries()].map(([place, card]) => (
              <KeptCard key={place} card={card} headingLevel={4} />
            ))}
          </details>
        )}
      </div>
    </article>
  );
}
