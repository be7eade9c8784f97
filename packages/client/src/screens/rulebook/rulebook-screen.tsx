import type { ReactElement } from "react";
import { useParams } from "wouter";
import { t } from "../../table/rulebook/messages.ts";
import { Reader } from "../../table/rulebook/reader.tsx";
import { useRulebook } from "../../table/rulebook/use-rulebook.ts";
import { Failure, Loading } from "../../ui/controls/states.tsx";
import { useNamedGame } from "../manifest/games.ts";
import { Page } from "../page/page.tsx";

export default function RulebookScreen(): ReactElement {
  const game = useNamedGame(useParams().game);
  const { data: book, error } = useRulebook({ game });
  return (
    <Page title={t("title")}>
      {error && <Failure message={error.message} />}
      {!book && !error && <Loading />}
      {book && (
        <>
          <div>
            <p className="eyebrow">{t("title")}</p>
            <h1>{book.title}</h1>
          </div>
          <Reader
            book={book}
            chapterLevel={2}
            startAt={location.hash.slice(1)}
            onTurn={(anchor) => history.replaceState(null, "", `#${anchor}`)}
          />
        </>
      )}
    </Page>
  );
}
