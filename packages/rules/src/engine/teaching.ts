import type { Position } from "./state.ts";
import type { ModuleId } from "./vocabulary.ts";

interface Pupil<M> {
  lacks(position: Position): ModuleId[];
  learn(module: M): void;
}

/** A loader for each of these files, which exports the module whose id is the file's name. */
export function loadersOf<M extends { id: ModuleId }>(
  files: Record<string, () => Promise<unknown>>,
): Record<ModuleId, () => Promise<M>> {
  const entries = Object.entries(files).map(([path, load]) => {
    const id = path.slice(path.lastIndexOf("/") + 1, path.lastIndexOf("."));
    const loadModule = async (): Promise<M> => {
      const module = Object.values((await load()) as Record<string, M | null>).find((one) => one?.id === id);
      if (!module) throw new Error(`${path} exports no module called ${id}`);
      return module;
    };
    return [id, loadModule];
  });
  return Object.fromEntries(entries);
}

/** C5: fetches the code of the modules that are in force in this position, and of no others. */
export async function teach<M>(
  engine: Pupil<M>,
  loaders: Record<ModuleId, () => Promise<M>>,
  position: Position,
): Promise<void> {
  const loads = engine.lacks(position).map((id) => {
    const load = loaders[id];
    if (!load) throw new Error(`This game has no module called ${id}`);
    return load();
  });
  for (const module of await Promise.all(loads)) engine.learn(module);
}
