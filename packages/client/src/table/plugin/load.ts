import type { GameId, View } from "@feverline/rules/engine/state";
import { commonPlugin } from "../common/plugin.ts";
import { assembleKit, type Kit } from "./kit.ts";
import type { TablePlugin } from "./plugin.ts";

/** A file named `<game id or module id>.table.ts(x)` is that game's or module's plug-in, or a list of them. */
const FILES = import.meta.glob<TablePlugin | TablePlugin[]>("../../**/*.table.{ts,tsx}", {
  import: "default",
});

const CAMPAIGNS: readonly GameId[] = ["long-year", "paper-ghosts"];
const kits = new Map<string, Promise<Kit>>();

async function loadPlugins(game: GameId, id: string): Promise<TablePlugin[]> {
  const foreign = CAMPAIGNS.filter((other) => other !== game);
  const own = Object.entries(FILES).filter(
    ([path]) => path.includes(`/${id}.table.`) && !foreign.some((other) => path.includes(`/${other}/`)),
  );
  return (await Promise.all(own.map(([, load]) => load()))).flat();
}

/**
 * The same promise for the same game and modules. A module's code is fetched only once it is in force, and a
 * campaign's character or event once the story has added it (C5).
 */
export function loadKit({
  game,
  modules,
  campaign,
}: Pick<View, "game" | "modules" | "campaign">): Promise<Kit> {
  const added = campaign ? [...campaign.roster.map(({ id }) => id), ...campaign.events] : [];
  const ids = [...new Set([game, ...added, ...modules])];
  const key = ids.join(" ");
  const known = kits.get(key);
  if (known) return known;
  const loading = Promise.all(ids.map((id) => loadPlugins(game, id)));
  const kit = loading.then((plugins) => assembleKit([commonPlugin, ...plugins.flat()]));
  kits.set(key, kit);
  return kit;
}
