import "./presence.css";
import type { ReactNode } from "react";
import type { Missed } from "../../connection/online.ts";
import { useStore } from "../../connection/store.ts";
import { useTable } from "../../table/controls.ts";
import { dispatchesOf } from "../../table/playback/narrate.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { t } from "./messages.ts";

const MOST_LINES = 80;

/** The dispatches that a returning player has missed. */
export default function Recap({ missed, onRead }: { missed: Missed; onRead: () => void }): ReactNode {
  const table = useTable();
  const { log } = useStore(table.match);
  const since = log.filter(({ stateID }) => stateID > missed.from);
  const lines = dispatchesOf(table, since).filter(({ stateID }) => stateID <= missed.to);
  if (lines.length === 0) return null;
  return (
    <Dialog title={t("recap.title")} onClose={onRead}>
      {lines.length > MOST_LINES && (
        <p className="soft small">{t("recap.earlier", { count: lines.length - MOST_LINES })}</p>
      )}
      <ol className="plain-list recap">
        {lines.slice(-MOST_LINES).map(({ key, text, tone, heading }) => (
          <li key={key} data-tone={tone} data-heading={heading || undefined}>
            {text}
          </li>
        ))}
      </ol>
      <Button variant="primary" onPress={onRead}>
        {t("recap.close")}
      </Button>
    </Dialog>
  );
}
