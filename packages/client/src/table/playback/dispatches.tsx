import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { useStore } from "../../connection/store.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useTable } from "../controls.ts";
import { t } from "../messages.ts";
import { dispatchesOf } from "./narrate.ts";
import "./playback.css";

const PAGE_ENTRIES = 40;
/** In pixels. A reader this near the end is taken to be following along. */
const FOLLOWING = 48;

export function Dispatches(): ReactNode {
  const table = useTable();
  const { log } = useStore(table.match);
  const { ahead } = useStore(table.playback);
  const [entryCount, setEntryCount] = useState(PAGE_ENTRIES);
  const scroller = useRef<HTMLElement>(null);
  const following = useRef(true);

  const lines = useMemo(() => dispatchesOf(table, log.slice(-entryCount)), [log, entryCount, table]);

  useLayoutEffect(() => {
    if (following.current) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  });

  return (
    <section
      ref={scroller}
      className="dispatches"
      aria-label={t("sheet.dispatches")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < FOLLOWING;
      }}
    >
      {log.length > entryCount && (
        <Button variant="quiet" onPress={() => setEntryCount(entryCount + 4 * PAGE_ENTRIES)}>
          {t("dispatches.earlier")}
        </Button>
      )}
      <ol className="plain-list">
        {lines
          .filter(({ event }) => !ahead.has(event))
          .map(({ key, text, mark, tone, heading, city }) => (
            <li
              key={key}
              data-tone={tone}
              data-heading={heading || undefined}
              onPointerEnter={() => table.desk.update({ lit: city ? [city] : [] })}
              onPointerLeave={() => table.desk.update({ lit: [] })}
            >
              {!heading && <span className="dispatch-mark">{mark}</span>}
              <span>{text}</span>
            </li>
          ))}
      </ol>
    </section>
  );
}
