import type { Table as TableInfo } from "@feverline/protocol/table";
import type { Engine } from "@feverline/rules/engine/game";
import { type ReactElement, type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import type { MatchState } from "../../connection/match.ts";
import { type Moment, momentAt, type Timeline } from "../../connection/timeline.ts";
import { createWatchedMatch } from "../../connection/watched.ts";
import { GalleryContext } from "../../table/campaign/pictures/gallery.ts";
import { Frame } from "../../table/frame.tsx";
import { Rules } from "../../table/rulebook/rules.tsx";
import { Table } from "../../table/table.tsx";
import { useGame } from "../manifest/games.ts";
import { Scrubber } from "./scrubber.tsx";

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 300;

interface PlayerProps {
  label: string;
  table: TableInfo;
  engine: Engine;
  timeline: Timeline;
  /** Where to begin, unless the address says. */
  startAt: number;
  /** What can be done with the moment that is shown. */
  offer?: (moment: Moment) => ReactNode;
  /** The way out. */
  children: ReactNode;
}

function stateAt(
  { seats }: TableInfo,
  timeline: Timeline,
  index: number,
): Pick<MatchState, "view" | "log" | "names"> {
  const { view, runners } = momentAt(timeline, index);
  const names = view.players.map(({ bot }, seat) =>
    bot ? null : (runners?.[seat]?.name ?? seats[seat]?.person?.name ?? null),
  );
  // With no seat of the viewer's own, the table offers no commands.
  return { view: { ...view, you: [] }, names, log: timeline.slice(0, index + 1) };
}

function indexInAddress(timeline: Timeline): number | undefined {
  const at = new URLSearchParams(location.search).get("at");
  const index = at ? timeline.findLastIndex(({ stateID }) => stateID <= Number(at)) : -1;
  return index === -1 ? undefined : index;
}

/** The table, driven by a scrubber. */
export function Player({
  label,
  table,
  engine,
  timeline,
  startAt,
  offer,
  children,
}: PlayerProps): ReactElement {
  const [index, setIndex] = useState(() => indexInAddress(timeline) ?? startAt);
  const [match] = useState(() =>
    createWatchedMatch({
      engine,
      ...stateAt(table, timeline, index),
      options: { odds: table.options.odds, hints: false },
    }),
  );

  const seek = useCallback(
    (to: number): void => {
      const isNextMove = to === match.state().log.length;
      match.show(stateAt(table, timeline, to), isNextMove ? momentAt(timeline, to).events : undefined);
      setIndex(to);
    },
    [match, table, timeline],
  );

  useEffect(() => {
    const timer = setTimeout(() => {
      const address = new URL(location.href);
      address.searchParams.set("at", String(momentAt(timeline, index).stateID));
      history.replaceState(null, "", address);
    }, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [timeline, index]);

  const game = useGame(table.game);
  const gallery = useMemo(() => ({ groupId: table.id }), [table.id]);
  const scrubber = (
    <Scrubber label={label} timeline={timeline} index={index} onSeek={seek}>
      {offer?.(momentAt(timeline, index))}
      {children}
    </Scrubber>
  );
  return (
    <Rules game={game} match={match}>
      <Frame>
        <GalleryContext value={gallery}>
          <Table game={game} match={match} title={table.name} footer={scrubber} />
        </GalleryContext>
      </Frame>
    </Rules>
  );
}
