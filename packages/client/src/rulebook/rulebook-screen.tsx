import type { ReactElement } from "react";
import { useParams } from "wouter";
import { Page } from "../app/page.tsx";
import { Failure, Loading } from "../controls/states.tsx";
import { t } from "./messages.ts";
import { Reader } from "./reader.tsx";
import { useRulebook } from "./use-rulebook.ts";

export default function RulebookScreen(): ReactElement {
  const { game = "rapid-response" } = useParams();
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
