import "./chronicle.css";
import "./paper.css";
import type { Campaign } from "@feverline/protocol/campaign";
import type { ChronicleNote } from "@feverline/protocol/chronicle";
import { useIsFetching, useMutation } from "@tanstack/react-query";
import { Download, Printer } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { t as frame } from "../../../table/campaign/messages.ts";
import { gameName, monthName } from "../../../table/campaign/months.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Empty, Loading, Notice } from "../../../ui/controls/states.tsx";
import { Switch } from "../../../ui/controls/switch.tsx";
import { download } from "../../../ui/download.ts";
import type { MarksProps } from "../page-props.ts";
import { gamesOf } from "./book.ts";
import { Cabinet } from "./cabinet.tsx";
import { Chapter } from "./chapter.tsx";
import { Fates } from "./fates.tsx";
import { Cover, Figures } from "./front-matter.tsx";
import { GameEntry } from "./game-entry.tsx";
import { KeptCard } from "./kept-card.tsx";
import { mapChanges } from "./map-changes.ts";
import { t } from "./messages.ts";
import { Notes, useNotes } from "./notes.tsx";
import { standAlone } from "./saved-file.ts";
import { type ChangedFrame, TimeLapse } from "./time-lapse.tsx";
import { type ChronicleFacts, useChronicle } from "./use-chronicle.ts";

interface ChronicleProps extends MarksProps {
  campaign: Campaign;
  /** The end of the address. */
  part: string | undefined;
}

export function Chronicle(props: ChronicleProps): ReactElement {
  const facts = useChronicle(props.campaign, props.home);
  const notes = useNotes(props.campaign.id);
  if (facts.data && notes.data) return <Book {...props} facts={facts.data} notes={notes.data.notes} />;
  const error = facts.error ?? notes.error;
  if (!error) return <Loading />;
  return (
    <Notice tone="danger">
      <p>{error.message}</p>
      <Button onPress={() => void (facts.error ? facts : notes).refetch()}>{t("retry")}</Button>
    </Notice>
  );
}

/** The book arrives after the page, too late for the browser to find an anchor. Three parts have addresses too. */
function useOpenAt(part: string | undefined, latest: string): void {
  const parts: Record<string, string> = { calendar: "month-1", roster: "characters", story: latest };
  const id = useRef(location.hash.slice(1) || parts[part ?? ""]);
  useEffect(() => {
    document.getElementById(id.current ?? "")?.scrollIntoView();
  }, []);
}

function Book(props: ChronicleProps & { facts: ChronicleFacts; notes: ChronicleNote[] }): ReactElement {
  const { campaign, year, home, facts, notes, part } = props;
  const { record } = campaign;
  const { ending } = record.campaign;
  const book = useRef<HTMLDivElement>(null);
  const [areCardsOpen, setCardsOpen] = useState(false);
  const games = useMemo(() => gamesOf(record, facts.pages), [record, facts]);
  const frames = useMemo(
    () =>
      facts.frames.map((one, place): ChangedFrame => {
        const before = facts.frames[place - 1];
        return { ...one, changes: before && mapChanges(home, before.year, one.year) };
      }),
    [facts, home],
  );
  const months = [...new Set(record.calendar.map(({ month }) => month))];
  const hasMap = (month: number): boolean => frames.some((one) => one.month === month);
  const ceiling = Math.max(1, ...games.flatMap(({ account }) => account?.pressure ?? []));
  const epilogue = record.journal.filter(({ kind, subject }) => kind === "epilogue" && !subject);
  const notesOn = (game: number | null, subject: string): ReactElement => (
    <Notes
      campaign={campaign}
      game={game}
      subject={subject}
      notes={notes.filter((note) => note.game === game)}
    />
  );
  useOpenAt(part, ending ? "epilogue" : `month-${months.at(-1)}`);

  const isDrawing = useIsFetching({ queryKey: ["pictures", campaign.id] }) > 0;
  const saving = useMutation({
    async mutationFn(whole: Element) {
      const title = t("title", { name: campaign.name });
      download(`${campaign.name}.html`, "text/html", await standAlone(whole, title, home.skin));
    },
  });
  const hasYearNotes = notes.some(({ game }) => game === null);
  const showsNotes = hasYearNotes || campaign.you.role === "player";

  return (
    <div ref={book} className="chronicle">
      <Cover campaign={campaign} home={home} games={games} />
      {games.length === 0 ? (
        <Empty title={t("blank")}>{t("blank.hint")}</Empty>
      ) : (
        <>
          <div className="book-tools">
            <nav aria-label={t("contents")}>
              {months.map((month) => (
                <a key={month} href={`#month-${month}`}>
                  {monthName(month)}
                </a>
              ))}
              {ending && <a href="#epilogue">{frame("kind.epilogue")}</a>}
              <a href="#characters">{t("characters")}</a>
              {showsNotes && (
                <a href="#notes" data-live={hasYearNotes ? undefined : true}>
                  {t("notes.short")}
                </a>
              )}
            </nav>
            <div className="row" data-live>
              <Switch label={t("cards.open")} isSelected={areCardsOpen} onChange={setCardsOpen} />
              <Button icon={Printer} isPending={isDrawing} onPress={() => print()}>
                {t("print")}
              </Button>
              <Button
                icon={Download}
                isPending={isDrawing || saving.isPending}
                onPress={() => book.current && saving.mutate(book.current)}
              >
                {t("save")}
              </Button>
              {saving.error && <Notice tone="danger">{t("save.failed")}</Notice>}
            </div>
          </div>
          <Figures campaign={campaign} home={home} games={games} />
          <section className="book-part book-lapse">
            <h2>{t("lapse")}</h2>
            <p className="soft small">
              {t("lapse.lead")} {games.some(({ account }) => !account) && t("lapse.missing")}
            </p>
            <TimeLapse frames={frames} year={year} home={home} />
          </section>
        </>
      )}
      {months.map((month) => {
        const played = games.filter((game) => game.month === month);
        const changes = hasMap(month - 1) ? frames.find((one) => one.month === month)?.changes : undefined;
        return (
          <Chapter
            key={month}
            month={month}
            home={home}
            games={played}
            calendar={record.calendar}
            changes={changes}
          >
            {played.map((game) => (
              <GameEntry
                key={game.index}
                game={game}
                year={year}
                home={home}
                tableId={campaign.games[game.index]}
                ceiling={ceiling}
                areCardsOpen={areCardsOpen}
              >
                {notesOn(game.index, gameName(game))}
              </GameEntry>
            ))}
          </Chapter>
        );
      })}
      {epilogue.length > 0 && (
        <section id="epilogue" className="book-part book-epilogue">
          <h2>{frame("kind.epilogue")}</h2>
          <div>
            {[...epilogue.entries()].map(([place, card]) => (
              <KeptCard key={place} card={card} headingLevel={3} ending={ending} />
            ))}
          </div>
        </section>
      )}
      <Fates year={year} home={home} games={games} journal={record.journal} />
      {showsNotes && (
        <section id="notes" className="book-part" data-live={hasYearNotes ? undefined : true}>
          <h2>{t("notes.year")}</h2>
          {notesOn(null, t("notes.theYear"))}
        </section>
      )}
      <Cabinet record={record} />
    </div>
  );
}
