import type { DailyEntry, DailyRanking, Score } from "@feverline/protocol/deals";
import { Bot, History } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { characterText } from "../../ui/art/cast.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { useCharacters } from "../manifest/games.ts";
import { allNamed } from "../presence/messages.ts";
import { useRepeatedGame } from "./cast.tsx";
import { t } from "./messages.ts";
import { hasExpert } from "./use-daily.ts";

function verdictOf({ won, conceded, turns }: Score): string {
  return t(won ? "score.won" : conceded ? "score.conceded" : "score.lost", { turn: turns });
}

/** The games of a day that had one number of seats. */
export function Ranking({ ranking }: { ranking: DailyRanking }): ReactElement {
  // Their roles are named below.
  useCharacters(useRepeatedGame().id);
  const title = t("ranking.seats", { count: ranking.seats });
  return (
    <section className="panel stack" aria-label={title}>
      <div className="daily-head">
        <h3>{title}</h3>
        {ranking.code && <LinkButton href={`/deals/${ranking.code}`}>{t("link.play")}</LinkButton>}
      </div>
      <ol className="plain-list ranking">
        {[...ranking.entries.entries()].map(([row, entry]) => (
          <Entry key={row} entry={entry} />
        ))}
      </ol>
      {!hasExpert(ranking) && (
        <p className="soft small" role="status">
          {t("ranking.expertPlaying")}
        </p>
      )}
    </section>
  );
}

function Entry({
  entry: { place, score, withBots, names, tableId, yours },
}: {
  entry: DailyEntry;
}): ReactElement {
  const people = names.map((name) => ({ name: name ?? t("ranking.unnamed") }));
  const roles = score.characters.map((character) => characterText(character).role);
  return (
    <li data-yours={yours}>
      <strong className="ranking-place">{place ?? <Bot size={22} aria-hidden />}</strong>
      <div className="ranking-team">
        <p className="ranking-names">
          {names.length === 0 ? (
            t(place === null ? "ranking.expert" : "ranking.team")
          ) : (
            <span>{allNamed(people)}</span>
          )}
          {yours && <span className="tag">{t("ranking.yours")}</span>}
          {withBots && place !== null && <span className="tag">{t("ranking.withBots")}</span>}
        </p>
        <p className="soft small">{roles.join(" · ")}</p>
      </div>
      <div className="ranking-score">
        <strong data-won={score.won}>{verdictOf(score)}</strong>
        <p className="soft small">
          {t("score.cures", { count: score.cures })} · {t("score.outbreaks", { count: score.outbreaks })}
        </p>
      </div>
      {tableId && (
        <Link
          href={`/replays/${tableId}`}
          className="button button-icon"
          aria-label={t("ranking.replay", { place: place ?? "" })}
        >
          <History size={20} aria-hidden />
        </Link>
      )}
    </li>
  );
}
