import "./casebook.css";
import type { Notebook } from "@feverline/protocol/notebook";
import {
  CAPITALS,
  type Capital,
  type Clue,
  type Casebook as Contents,
  type Suspect,
} from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import { type ReactElement, useState } from "react";
import { monthName } from "../../../table/campaign/months.ts";
import { Stamp } from "../../../table/campaign/stamp.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Choice } from "../../../ui/controls/choice.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { Initial } from "./initial.tsx";
import { t } from "./messages.ts";
import { Notes, VerdictChoice, verdictOn } from "./notes.tsx";
import { useNotebook } from "./use-notebook.ts";

interface FolderProps {
  suspect: Suspect;
  casebook: Contents;
  notebook?: Notebook | null;
}

function Folder({ suspect, casebook: { accused, confessed }, notebook }: FolderProps): ReactElement {
  const { id, name, post, motive, specimen } = suspect;
  const stamp = confessed.includes(id) ? "confessed" : accused.includes(id) ? "accused" : undefined;
  return (
    <li className="casebook-suspect" data-verdict={notebook ? verdictOn(notebook, id) : undefined}>
      <div className="casebook-head">
        <Initial suspect={suspect} />
        <div>
          <h3>{name}</h3>
          <p className="soft">{post}</p>
        </div>
        {stamp && <Stamp tone="danger">{t(stamp)}</Stamp>}
      </div>
      <p>{motive}</p>
      <figure className="casebook-specimen">
        <figcaption className="soft">{t("specimen")}</figcaption>
        <blockquote translate="no">{specimen}</blockquote>
      </figure>
      {notebook && <VerdictChoice notebook={notebook} subject={id} name={name} />}
      {notebook && <Notes notebook={notebook} subject={id} name={name} />}
    </li>
  );
}

/** In the order that they came. To sort them by kind would give away which of them prove nothing. */
function Clues({ clues }: { clues: readonly Clue[] }): ReactElement {
  if (clues.length === 0) return <p className="soft">{t("clues.none")}</p>;
  return (
    <ul className="plain-list">
      {clues.map(({ id, month, text }) => (
        <li key={id} className="casebook-clue">
          <span className="soft small">{monthName(month)}</span> {text}
        </li>
      ))}
    </ul>
  );
}

/** It sets out what the group has been told and has written, and draws no conclusion from either. */
export function Casebook({ casebook, first }: { casebook: Contents; first?: Capital }): ReactElement {
  const { data: notebook, error, refetch } = useNotebook();
  const capitals = CAPITALS.filter((one) => casebook.suspects.some(({ capital }) => capital === one));
  const [capital, setCapital] = useState(first ?? CAPITALS[0]);
  const here = (entry: Clue | Suspect): boolean => entry.capital === capital;
  return (
    <div className="casebook">
      <p className="soft">
        {t("lead")} {notebook && t("notes.shared")}
      </p>
      {error && (
        <Notice tone="caution">
          {t("unread", { why: error.message })} <Button onPress={() => refetch()}>{t("retry")}</Button>
        </Notice>
      )}
      {capitals.length > 1 && (
        <Choice
          label={t("capital")}
          value={capital}
          options={capitals.map((value) => ({ value, label: t(value) }))}
          onChange={setCapital}
        />
      )}
      <div className="casebook-spread" key={capital}>
        <section className="casebook-clues">
          <h2>{t("clues")}</h2>
          <Clues clues={casebook.clues.filter(here)} />
          {notebook && <h3 className="eyebrow">{t("notes")}</h3>}
          {notebook && <Notes notebook={notebook} subject={capital} name={t(capital)} />}
        </section>
        <section>
          <h2>{t("suspects")}</h2>
          <ul className="plain-list casebook-suspects">
            {casebook.suspects.filter(here).map((suspect) => (
              <Folder key={suspect.id} {...{ suspect, casebook, notebook }} />
            ))}
          </ul>
        </section>
      </div>
    </div>
  );
}
