import type { Position } from "./state.ts";
import type { ModuleId } from "./vocabulary.ts";

interface Pupil<M> {
  lacks(position: Position): ModuleId[];
  learn(module: M): void;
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
