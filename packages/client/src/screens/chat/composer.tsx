import { LIMITS } from "@feverline/protocol/limits";
import type { Table } from "@feverline/protocol/table";
import { Eye, SendHorizontal } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import type { TableLink } from "../../connection/online.ts";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import { readUnfinished, useUnfinished } from "../../ui/preferences/unfinished.ts";
import { t } from "./messages.ts";

const NameDialog = lazy(() => import("./name-dialog.tsx"));

interface ComposerProps {
  link: TableLink;
  table: Table;
  mayAnswerSpectators: boolean;
}

export function Composer({ link, table, mayAnswerSpectators }: ComposerProps): ReactElement {
  const draftKey = `chat.${table.id}`;
  const [draft = "", setDraft] = useUnfinished<string>(draftKey);
  const [failure, setFailure] = useState<string>();
  const [isAnswering, setAnswering] = useState(false);
  const [isNaming, setNaming] = useState(false);
  const isPlayer = table.you.role === "player";
  const channel = !isPlayer || (mayAnswerSpectators && isAnswering) ? "spectators" : "players";

  const isSeated = table.seats.some(({ person, standIn }) =>
    [person?.id, standIn?.id].includes(table.you.personId ?? ""),
  );
  if (table.opening?.kind === "daily" && table.status === "playing" && !isSeated)
    return <p className="soft small">{t("daily")}</p>;
  if (!isPlayer && !table.options.spectatorChat) return <p className="soft small">{t("off")}</p>;
  if (!table.you.personId) {
    return (
      <>
        <Button onPress={() => setNaming(true)}>{t("name")}</Button>
        <Suspense>{isNaming && <NameDialog onClose={() => setNaming(false)} />}</Suspense>
      </>
    );
  }

  const send = async (): Promise<void> => {
    const text = draft.trim();
    if (!text) return;
    setDraft(undefined);
    const problem = await link.say(text, channel);
    setFailure(problem?.message);
    if (problem) setDraft(`${text} ${readUnfinished(draftKey) ?? ""}`.trim());
  };

  return (
    <>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <form
        className="chat-composer"
        onSubmit={(submission) => {
          submission.preventDefault();
          void send();
        }}
      >
        {mayAnswerSpectators && (
          <IconButton
            label={t("answer")}
            icon={Eye}
            variant={isAnswering ? "primary" : "quiet"}
            aria-pressed={isAnswering}
            onPress={() => setAnswering(!isAnswering)}
          />
        )}
        <input
          className="field-input"
          aria-label={t(`write.${channel}`)}
          placeholder={t(`write.${channel}`)}
          dir="auto"
          autoComplete="off"
          enterKeyHint="send"
          maxLength={LIMITS.chatLength}
          value={draft}
          onChange={(change) => setDraft(change.target.value)}
        />
        <IconButton type="submit" variant="secondary" label={t("send")} icon={SendHorizontal} />
      </form>
    </>
  );
}
