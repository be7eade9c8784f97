import { RefusedError, refuse } from "../engine/refusal.ts";
import type { State } from "../engine/state.ts";
import type { CampaignGame } from "./game.ts";
import type { Campaign } from "./record.ts";
import type { Story } from "./story.ts";

/** A story, and the game as that story needs it. A campaign keeps the edition that it began with. */
export interface Edition<
  S extends State = State,
  V = unknown,
  P = unknown,
  O = unknown,
  W = unknown,
  X = unknown,
  G = unknown,
  N = unknown,
> {
  game: CampaignGame<S, V, P, O, W, X, G, N>;
  story: Story<G>;
}

/** Editions count from 1, and a campaign that names none is of the first. */
export function editionOf({ edition = 1 }: Pick<Campaign, "edition">): number {
  return edition;
}

/** The entry for this edition, in a list that has one for each. */
export function forEdition<T>(list: readonly T[], edition: number): T {
  const found = Number.isInteger(edition) ? list[edition - 1] : undefined;
  if (found !== undefined) return found;
  const message =
    edition > list.length
      ? `This release has no edition ${edition} of that campaign. A newer release of Feverline is needed.`
      : "An edition is a whole number from 1 up.";
  throw new RefusedError(refuse("unknown-edition", message));
}
