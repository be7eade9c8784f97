import { boardOf } from "@feverline/rules/map/board";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Match } from "../connection/match.ts";
import { createStore, useStore } from "../connection/store.ts";
import { Loading } from "../ui/controls/states.tsx";
import { Confirming } from "./choice/confirming.tsx";
import { createController } from "./controller.ts";
import { TableContext } from "./controls.ts";
import { Layout, type TableSlots } from "./layout.tsx";
import type { Kit } from "./plugin/kit.ts";
import { type GamePlugins, loadKit } from "./plugin/load.ts";

/** The last kit stays in use while a new module's plug-in is fetched, so that the table never blinks. */
function useKit(loading: Promise<Kit>): Kit | undefined {
  const [loaded, setLoaded] = useState<{ kit?: Kit; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    loading.then(
      (kit) => wanted && setLoaded({ kit }),
      (error: unknown) => wanted && setLoaded({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [loading]);
  if (loaded.error) throw loaded.error;
  return loaded.kit;
}

function LaidTable({ match, kit, ...slots }: TableSlots & { match: Match; kit: Kit }): ReactNode {
  const { view, engine, names, options } = useStore(match);
  const [latest] = useState(() => createStore({ kit }));
  const controller = useMemo(() => createController(match, () => latest.state().kit), [match, latest]);
  useEffect(() => latest.update({ kit }), [latest, kit]);
  useEffect(() => {
    const stopHearing = match.onNews(controller.hear);
    return () => {
      stopHearing();
      controller.playback.skip();
    };
  }, [match, controller]);
  const controls = useMemo(
    () => ({ ...controller, view, engine, names, options, kit, board: boardOf(view) }),
    [controller, view, engine, names, options, kit],
  );
  return (
    <TableContext value={controls}>
      <Layout {...slots} />
      <Confirming />
    </TableContext>
  );
}

/** The game table, for any game. With no seat in the match's view, it is only watched. */
export function Table({
  game,
  match,
  ...slots
}: TableSlots & { game: GamePlugins; match: Match }): ReactNode {
  const kit = useKit(loadKit(game, useStore(match).view));
  return kit ? <LaidTable match={match} kit={kit} {...slots} /> : <Loading />;
}
