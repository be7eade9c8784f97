import type { RecordView, RosterEntry } from "@feverline/rules/campaign/record";
import type { ReactElement } from "react";
import { characterFace } from "../../../table/campaign/decision/topics.tsx";
import { FaceView } from "../../../table/campaign/face.tsx";
import { t as frame } from "../../../table/campaign/messages.ts";
import { monthName } from "../../../table/campaign/months.ts";
import { Stamp } from "../../../table/campaign/stamp.tsx";
import { characterText } from "../../../ui/art/cast.ts";
import type { MarksProps } from "../page-props.ts";
import { type BookGame, tallies } from "./book.ts";
import { Quotation } from "./kept-card.tsx";
import { t } from "./messages.ts";

interface FatesProps extends MarksProps {
  games: readonly BookGame[];
  journal: RecordView["journal"];
}

function gamesPlayedBy(games: readonly BookGame[], character: string): number {
  return games.filter(({ seated }) => seated.some(({ id }) => id === character)).length;
}

function isCastKnown(games: readonly BookGame[]): boolean {
  return games.every(({ seated }) => seated.every(({ id }) => id !== null));
}

function endOf({ year, games }: FatesProps, { id, retired }: RosterEntry): string | undefined {
  if (!retired) return year.campaign.ending && gamesPlayedBy(games, id) > 0 ? t("fate.lasted") : undefined;
  const moments = [
    ...games.flatMap(({ account, month }) => account?.points.map((point) => ({ ...point, month })) ?? []),
    ...(year.campaign.annals ?? []),
  ];
  const last = moments.find(({ kind, character }) => kind === "retired" && character === id);
  const city = year.board.byId.get(last?.city ?? "")?.name;
  return last && city && t("fate.retired", { city, month: monthName(last.month) });
}

function fateOf(props: FatesProps, member: RosterEntry): string {
  const { games, home } = props;
  const count = gamesPlayedBy(games, member.id);
  const isKnown = isCastKnown(games);
  if (count === 0 && isKnown) return t("fate.none");
  const sentences = [
    count > 0 && t(isKnown ? "fate.games" : "fate.atLeast", { count }),
    ...[...tallies(games, member.id)].map(([kind, times]) => home.chronicle.characterTally(kind, times)),
    endOf(props, member),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The roster, those who played most first. Once the year is over, those who never played get only a line. */
export function Fates(props: FatesProps): ReactElement {
  const { year, home, games, journal } = props;
  const { roster, ending } = year.campaign;
  const unplayed =
    ending && isCastKnown(games) ? roster.filter(({ id }) => gamesPlayedBy(games, id) === 0) : [];
  const team = roster
    .filter((member) => !unplayed.includes(member))
    .sort((a, b) => gamesPlayedBy(games, b.id) - gamesPlayedBy(games, a.id));
  return (
    <section id="characters" className="book-part">
      <h2>{t("characters")}</h2>
      <ul className="plain-list roster">
        {team.map((member) => (
          <li key={member.id} data-retired={member.retired || undefined}>
            <FaceView face={characterFace(member)} />
            <p className="roster-background">{characterText(member.id).background}</p>
            {games.length > 0 && <p className="book-fate">{fateOf(props, member)}</p>}
            {journal
              .filter(({ kind, subject }) => kind === "epilogue" && subject === member.id)
              .map((card) => (
                <Quotation key={card.id} card={card} />
              ))}
            {home.sheet(member, year)}
            {member.retired && <Stamp tone="danger">{frame("moment.retired")}</Stamp>}
          </li>
        ))}
      </ul>
      {unplayed.length > 0 && (
        <div className="book-unplayed">
          <h3 className="eyebrow">{t("fate.unplayed")}</h3>
          <ul className="plain-list">
            {unplayed.map((member) => (
              <li key={member.id}>
                <FaceView face={{ ...characterFace(member), text: undefined }} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
