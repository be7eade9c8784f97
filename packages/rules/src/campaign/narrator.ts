import { RefusedError, refuse } from "../engine/refusal.ts";
import type { State } from "../engine/state.ts";
import type { Memory } from "./annals.ts";
import type { Edition } from "./editions.ts";
import type { AnyCampaignGame } from "./game.ts";
import { outlineOf } from "./outline.ts";
import { type Campaign, subjectOf } from "./record.ts";
import type { Month, Story, StoryCard } from "./story.ts";

/** A story, and the game that it is told in. */
export interface Narrator {
  readonly game: AnyCampaignGame;
  readonly story: Story;
  readonly cards: ReadonlyMap<string, StoryCard>;
}

export function narratorOf({ game, story }: Edition): Narrator {
  return { game, story, cards: new Map(outlineOf(story).cards.map(({ item }) => [item.id, item])) };
}

/** For a record or a match that does not fit its story. Whatever meets it is refused, and changes nothing. */
export function misfit(fault: string): RefusedError {
  return new RefusedError(refuse("inconsistent", `The campaign is inconsistent: ${fault}.`));
}

export function monthOf({ story }: Narrator, { month }: Campaign): Month<unknown> {
  const found = story.months[month - 1];
  if (!found) throw new RangeError(`The story has no month ${month}`);
  return found;
}

export function memoryNamed({ story }: Narrator, state: State, name: string): Memory {
  const memory = story.memories?.[name];
  if (!memory) throw new Error(`The story has no memory called ${name}`);
  return memory.theirs ? { ...memory, character: subjectOf(state) ?? "" } : memory;
}
