import { useEffect, useEffectEvent } from "react";
import type { Missed, TableLink } from "../../connection/online.ts";
import { useStore } from "../../connection/store.ts";
import { useUnfinished } from "../../ui/preferences/unfinished.ts";

/** Outlives the component, which a look at the game's history unmounts. */
const noted = new WeakSet<Missed>();

/** What the player missed and has yet to read. The server tells of it only once, so it is kept until then. */
export function useMissed(link: TableLink, tableId: string): [Missed | undefined, () => void] {
  const { missed } = useStore(link);
  const [unread, setUnread] = useUnfinished<Missed>(`recap.${tableId}`);
  const note = useEffectEvent(({ from, to }: Missed) => setUnread({ from: unread?.from ?? from, to }));
  useEffect(() => {
    if (!missed || noted.has(missed)) return;
    noted.add(missed);
    note(missed);
  }, [missed]);
  return [unread, () => setUnread(undefined)];
}
