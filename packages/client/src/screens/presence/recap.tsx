import "./presence.css";
import { type ReactNode, useState } from "react";
import type { Missed } from "../../connection/online.ts";
import { useStore } from "../../connection/store.ts";
import { useTable } from "../../table/controls.ts";
import { narrate } from "../../table/playback/narrate.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { t } from "./messages.ts";

const MOST_LINES = 80;
/** Outlives the component, which a look at the game's history unmounts. */
const read = new WeakSet<Missed>();

/** The dispatches that a returning player has missed. */
export default function Recap({ missed }: { missed: Missed }): ReactNode {
  const table = useTable();
  const { log } = useStore(table.match);
  const [isRead, setRead] = useState(read.has(missed));
  if (isRead) return null;
  const lines = log
    .filter(({ stateID }) => stateID > missed.from && stateID <= missed.to)
    .flatMap(({ stateID, events }) =>
      events.flatMap((event, place) => {
        const narration = narrate(table, event);
        return narration?.text && !narration.unlogged ? [{ ...narration, key: `${stateID} ${place}` }] : [];
      }),
    );
  if (lines.length === 0) return null;
  const close = (): void => {
    read.add(missed);
    setRead(true);
  };
  return (
    <Dialog title={t("recap.title")} onClose={close}>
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
      <Button variant="primary" onPress={close}>
        {t("recap.close")}
      </Button>
    </Dialog>
  );
}
