import type { Engine } from "@feverline/rules/engine/game";
import type { GameId, View } from "@feverline/rules/engine/state";
import { teach } from "@feverline/rules/engine/teaching";

/** Each gives a game's engine, having taught it whatever `engine.lacks(view)`. */
const ENGINES: Partial<Record<GameId, (view: View) => Promise<Engine>>> = {
  "rapid-response": async () => (await import("@feverline/rules/rapid-response/game")).rapidResponse,
  async "long-year"(view) {
    const { sealedLongYear, unseal } = await import("@feverline/rules/long-year/unsealing");
    await unseal(view);
    return sealedLongYear;
  },
  async "paper-ghosts"(view) {
    const { AMENDMENT_LOADERS, paperGhostsInBrowser } = await import("@feverline/rules/paper-ghosts/browser");
    await teach(paperGhostsInBrowser, AMENDMENT_LOADERS, view);
    return paperGhostsInBrowser;
  },
};

/** The rules for this view. They are fetched by game, so that no table downloads another game's. */
export async function loadEngine(view: View): Promise<Engine> {
  const load = ENGINES[view.game];
  if (!load) throw new Error(`This page has no rules for ${view.game}`);
  return load(view);
}
