import { LIMITS } from "@feverline/protocol/limits";
import type { Note, Notebook, Verdict } from "@feverline/protocol/notebook";
import { X } from "lucide-react";
import { type ReactElement, type SyntheticEvent, use, useState } from "react";
import { api } from "../../../connection/api.ts";
import { newId } from "../../../connection/outbox.ts";
import { CampaignIdContext } from "../../../screens/campaign/campaign-id.ts";
import { Button, IconButton } from "../../../ui/controls/button.tsx";
import { Choice } from "../../../ui/controls/choice.tsx";
import { Confirm } from "../../../ui/controls/dialog.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { TextField } from "../../../ui/controls/text-field.tsx";
import { readUnfinished, useUnfinished } from "../../../ui/preferences/unfinished.ts";
import { isolated } from "../../../ui/text/names.ts";
import { t } from "./messages.ts";
import { useWriting } from "./use-notebook.ts";

interface SubjectProps {
  notebook: Notebook;
  subject: string;
  name: string;
}

export function verdictOn({ verdicts }: Notebook, subject: string): Verdict | undefined {
  return verdicts.find((one) => one.subject === subject)?.verdict;
}

const VERDICTS = ["none", "suspected", "cleared"] as const;

export function VerdictChoice({ notebook, subject, name }: SubjectProps): ReactElement {
  const { mutate, isPending, error } = useWriting();
  const [wanted, setWanted] = useState<(typeof VERDICTS)[number]>("none");
  return (
    <div className="casebook-verdict">
      <Choice
        label={t("verdict", { name })}
        value={isPending ? wanted : (verdictOn(notebook, subject) ?? "none")}
        options={VERDICTS.map((value) => ({ value, label: t(`verdict.${value}`) }))}
        onChange={(value) => {
          setWanted(value);
          mutate((campaignId) =>
            api("setVerdict", { campaignId, subject, verdict: value === "none" ? null : value }),
          );
        }}
      />
      {error && <Notice tone="danger">{error.message}</Notice>}
    </div>
  );
}

/** Each wording has its own id, so that sending it again after a lost answer adds it once. */
interface Draft {
  noteId: string;
  text: string;
}

export function Notes({ notebook, subject, name }: SubjectProps): ReactElement {
  const { mutate, isPending, error } = useWriting();
  const draftKey = `note.${use(CampaignIdContext)}.${subject}`;
  const [draft, setDraft] = useUnfinished<Draft>(draftKey);
  const [doomed, setDoomed] = useState<Note>();
  const notes = notebook.notes.filter((note) => note.subject === subject);

  function add(event: SyntheticEvent): void {
    event.preventDefault();
    if (!draft?.text.trim()) return;
    mutate(async (campaignId) => {
      const written = await api("addNote", { campaignId, subject, ...draft });
      if (readUnfinished<Draft>(draftKey)?.noteId === draft.noteId) setDraft(undefined);
      return written;
    });
  }

  return (
    <div className="casebook-notes">
      {notes.length > 0 && (
        <ul className="plain-list">
          {notes.map((note) => (
            <li key={note.id}>
              <p>
                <bdi>{note.text}</bdi> <bdi className="soft small">{note.author}</bdi>
              </p>
              <IconButton
                label={t("note.remove", { author: isolated(note.author) })}
                icon={X}
                onPress={() => setDoomed(note)}
              />
            </li>
          ))}
        </ul>
      )}
      <form onSubmit={add}>
        <TextField
          label={t("note.new", { name })}
          isLabelHidden
          placeholder={t("note.new", { name })}
          value={draft?.text ?? ""}
          onChange={(text) => setDraft({ noteId: newId(), text })}
          maxLength={LIMITS.noteLength}
          autoComplete="off"
        />
        <Button type="submit" aria-label={t("note.add.label", { name })} isPending={isPending}>
          {t("note.add")}
        </Button>
      </form>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {doomed && (
        <Confirm
          title={t("note.remove.ask")}
          action={t("note.remove.action")}
          isDangerous
          onConfirm={() => mutate((campaignId) => api("removeNote", { campaignId, noteId: doomed.id }))}
          onClose={() => setDoomed(undefined)}
        >
          <p className="casebook-quote" dir="auto">
            {doomed.text}
          </p>
        </Confirm>
      )}
    </div>
  );
}
