import "./notes.css";
import type { Campaign } from "@feverline/protocol/campaign";
import type { ChronicleNote, ChronicleNotes } from "@feverline/protocol/chronicle";
import { LIMITS } from "@feverline/protocol/limits";
import { type UseQueryResult, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Pencil, PenLine, X } from "lucide-react";
import { type ReactElement, type SyntheticEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { api } from "../../../connection/api.ts";
import { newId } from "../../../connection/outbox.ts";
import { Button, IconButton } from "../../../ui/controls/button.tsx";
import { Confirm } from "../../../ui/controls/dialog.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { TextField } from "../../../ui/controls/text-field.tsx";
import { readUnfinished, useUnfinished } from "../../../ui/preferences/unfinished.ts";
import { isolated } from "../../../ui/text/names.ts";
import { dayOf } from "./book.ts";
import { t } from "./messages.ts";

function keyOf(campaignId: string): unknown[] {
  return ["campaign", campaignId, "chronicle-notes"];
}

export function useNotes(campaignId: string): UseQueryResult<ChronicleNotes> {
  return useQuery({
    queryKey: keyOf(campaignId),
    queryFn: () => api("getChronicleNotes", { campaignId }),
    gcTime: 0,
  });
}

interface Draft {
  /** Each wording has its own, so that sending it again after a lost answer adds it once. */
  noteId: string;
  text: string;
  /** The note that it is to replace, as that was when the editing began. */
  of?: Pick<ChronicleNote, "id" | "revision">;
}

interface NotesProps {
  campaign: Pick<Campaign, "id" | "you">;
  /** `null` is the year. */
  game: number | null;
  subject: string;
  notes: readonly ChronicleNote[];
}

export function Notes({ campaign: { id: campaignId, you }, game, subject, notes }: NotesProps): ReactElement {
  const queries = useQueryClient();
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: (write: () => Promise<ChronicleNotes>) => write(),
    onSuccess: (written) => queries.setQueryData(keyOf(campaignId), written),
    onError: () => void queries.invalidateQueries({ queryKey: keyOf(campaignId) }),
  });
  const draftKey = `chronicle.${campaignId}.${game}`;
  const [draft, setDraft] = useUnfinished<Draft>(draftKey);
  const [doomed, setDoomed] = useState<ChronicleNote>();
  const addButton = useRef<HTMLButtonElement>(null);
  const form = useRef<HTMLFormElement>(null);
  const isPlayer = you.role === "player";
  const edited = notes.find(({ id }) => id === draft?.of?.id);
  const isOvertaken = edited !== undefined && edited.revision !== draft?.of?.revision;

  // Not `autoFocus`, or a draft that outlasted a reload would pull the page down to itself.
  function begin(text: string, of?: Draft["of"]): void {
    flushSync(() => setDraft({ noteId: newId(), text, of }));
    form.current?.querySelector("textarea")?.focus();
  }

  function close(): void {
    flushSync(() => setDraft(undefined));
    addButton.current?.focus();
  }

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    if (!draft) return;
    const { noteId, text } = draft;
    const write = (): Promise<ChronicleNotes> =>
      edited
        ? api("editChronicleNote", { campaignId, noteId: edited.id, text, revision: edited.revision })
        : api("addChronicleNote", { campaignId, noteId, game, text });
    mutate(write, { onSuccess: () => readUnfinished<Draft>(draftKey)?.noteId === noteId && close() });
  }

  return (
    <div className="book-notes">
      {notes.length > 0 && (
        <ul className="plain-list" aria-label={t("notes.of", { subject })}>
          {notes.map((note) => {
            const { id, text, author, authorId, revision, writtenAt } = note;
            const isOwn = authorId === you.personId;
            const date = dayOf(writtenAt);
            return (
              <li key={id}>
                <p className="book-note-text" dir="auto">
                  {text}
                </p>
                <p className="soft small">
                  <bdi>{author}</bdi> · {revision > 1 ? t("note.edited", { date }) : date}
                </p>
                <div data-live>
                  {isOwn && isPlayer && !draft && (
                    <IconButton
                      label={t("note.edit")}
                      icon={Pencil}
                      onPress={() => begin(text, { id, revision })}
                    />
                  )}
                  {(isOwn || you.host) && (
                    <IconButton
                      label={t("note.remove", { author: isolated(author) })}
                      icon={X}
                      onPress={() => setDoomed(note)}
                    />
                  )}
                </div>
              </li>
            );
          })}
        </ul>
      )}
      <div data-live>
        {isPlayer && !draft && (
          <Button
            ref={addButton}
            variant="quiet"
            icon={PenLine}
            aria-label={t("note.add.on", { subject })}
            onPress={() => begin("")}
          >
            {t("note.add")}
          </Button>
        )}
        {isPlayer && draft && (
          <form ref={form} className="stack" onSubmit={save}>
            <TextField
              label={t("note.label", { subject })}
              hint={t("note.hint")}
              rows={4}
              maxLength={LIMITS.chronicleNoteLength}
              isReadOnly={isPending}
              value={draft.text}
              onChange={(text) => setDraft({ ...draft, noteId: newId(), text })}
            />
            {isOvertaken && !isPending && <Notice tone="caution">{t("note.overtaken")}</Notice>}
            {draft.of && !edited && <Notice tone="caution">{t("note.gone")}</Notice>}
            <div className="row">
              <Button type="submit" variant="primary" isPending={isPending} isDisabled={!draft.text.trim()}>
                {t("note.save")}
              </Button>
              <Button
                onPress={() => {
                  reset();
                  close();
                }}
              >
                {t("note.cancel")}
              </Button>
            </div>
          </form>
        )}
        {error && !isOvertaken && <Notice tone="danger">{error.message}</Notice>}
      </div>
      {doomed && (
        <Confirm
          title={t("note.remove.ask")}
          action={t("note.remove.action")}
          isDangerous
          onConfirm={() => mutate(() => api("removeChronicleNote", { campaignId, noteId: doomed.id }))}
          onClose={() => setDoomed(undefined)}
        >
          <p className="book-note-text" dir="auto">
            {doomed.text}
          </p>
        </Confirm>
      )}
    </div>
  );
}
