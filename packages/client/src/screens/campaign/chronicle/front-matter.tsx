import type { Campaign } from "@feverline/protocol/campaign";
import { monthSubject } from "@feverline/rules/campaign/pictures";
import type { ReactElement } from "react";
import { gameName } from "../../../table/campaign/months.ts";
import { Picture } from "../../../table/campaign/pictures/picture.tsx";
import { YearLine } from "../../../table/campaign/year-line.tsx";
import { Name } from "../../../ui/controls/name.tsx";
import type { CampaignHome } from "../../manifest/campaign-home.ts";
import { useGame } from "../../manifest/games.ts";
import { type BookGame, dayOf, tallies } from "./book.ts";
import { t } from "./messages.ts";

interface FrontProps {
  campaign: Campaign;
  home: CampaignHome;
  games: readonly BookGame[];
}

/** For print and the saved file. On the campaign's home, the banner stands in its place. */
export function Cover({ campaign: { name, game, record }, home, games }: FrontProps): ReactElement {
  const { ending } = record.campaign;
  const [first, last] = [games[0], games.at(-1)].map((played) => played && dayOf(played.date));
  const month = games.at(-1)?.month ?? 1;
  return (
    <header className="book-cover">
      <div className="book-picture">
        <Picture subject={monthSubject(month)}>{home.monthPicture(month)}</Picture>
      </div>
      <p className="eyebrow">{t("cover.kind", { game: useGame(game).name })}</p>
      <h1 dir="auto">{name}</h1>
      <p className="book-subtitle">{home.premise}</p>
      {first && last && <p>{t(first === last ? "cover.date" : "cover.dates", { first, last })}</p>}
      <YearLine campaign={record.campaign} />
      <p className="book-fate">
        {ending
          ? t("cover.score", { score: ending.score })
          : t("cover.next", { game: gameName(record.campaign) })}
      </p>
    </header>
  );
}

export function Figures({ campaign, home, games }: FrontProps): ReactElement {
  const counted = (count: number, label: string | undefined): [number, string][] =>
    count > 0 && label ? [[count, label]] : [];
  const objectives = games.flatMap(({ completed }) => completed).length;
  const figures = [
    ...counted(games.length, t("figure.games", { count: games.length })),
    ...(["won", "clean", "mixed"] as const).flatMap((outcome) =>
      counted(games.filter((game) => game.outcome === outcome).length, t(`figure.${outcome}`)),
    ),
    ...counted(objectives, t("figure.objectives", { count: objectives })),
    ...[...tallies(games)]
      .sort()
      .flatMap(([kind, count]) => counted(count, home.chronicle.yearTally(kind, count))),
  ];
  const people = [...new Set(games.flatMap((game) => game.people))];
  return (
    <section className="book-part book-figures">
      <h2>{t(campaign.record.campaign.ending ? "figures.over" : "figures")}</h2>
      <ul className="plain-list">
        {figures.map(([count, label]) => (
          <li key={label}>
            <strong>{count}</strong> {label}
          </li>
        ))}
      </ul>
      {people.length > 0 && (
        <p className="row">
          {t("players")}
          {people.map((name) => (
            <span key={name} className="book-player">
              <Name>{name}</Name>{" "}
              <span className="soft">
                {t("player.games", { count: games.filter((game) => game.people.includes(name)).length })}
              </span>
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
