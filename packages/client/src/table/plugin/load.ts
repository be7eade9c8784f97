import type { GameId, View } from "@feverline/rules/engine/state";
import { commonPlugin } from "../common/plugin.ts";
import { assembleKit, type Kit } from "./kit.ts";
import type { TablePlugin } from "./plugin.ts";

/** A `TablePlugin` for its own game's view, or a list of them. The table hands it no other game's. */
type Plugins = object;

/** Loaders by path. A file named `<module id>.table.ts(x)` holds that module's plug-in. */
export type PluginFiles = Record<string, () => Promise<{ default: Plugins }>>;

export interface GamePlugins {
  id: GameId;
  /** Fetches the plug-ins that the game always has, and the files of those that come with a module. */
  table(): Promise<{ default: Plugins; MODULE_PLUGINS?: PluginFiles }>;
}

const kits = new Map<string, Promise<Kit>>();

async function fetchKit(game: GamePlugins, ids: readonly string[], lapsed: readonly string[]): Promise<Kit> {
  const { default: own, MODULE_PLUGINS = {} } = await game.table();
  const files = Object.entries(MODULE_PLUGINS);
  const fetchAll = (wanted: readonly string[]): Promise<Plugins[]> =>
    Promise.all(
      wanted
        .flatMap((id) => files.filter(([path]) => path.includes(`/${id}.table.`)))
        .map(async ([, load]) => (await load()).default),
    );
  const [added, past] = await Promise.all([fetchAll(ids), fetchAll(lapsed)]);
  return assembleKit([commonPlugin, own, ...added].flat() as TablePlugin[], past.flat() as TablePlugin[]);
}

/**
 * The same promise for the same game and modules. A module's code is fetched only once it has come into force, and a
 * campaign's character or event once the story has added it (C5).
 */
export function loadKit(
  game: GamePlugins,
  { modules, campaign }: Pick<View, "modules" | "campaign">,
): Promise<Kit> {
  const added = campaign ? [...campaign.roster.map(({ id }) => id), ...campaign.events] : [];
  const ids = [...new Set([...added, ...modules])];
  const lapsed = campaign?.amendments.map(({ id }) => id).filter((id) => !ids.includes(id)) ?? [];
  const key = [game.id, ...ids, "/", ...lapsed].join(" ");
  const kit = kits.get(key) ?? fetchKit(game, ids, lapsed);
  kits.set(key, kit);
  return kit;
}
