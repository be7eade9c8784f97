import { note } from "../../campaign/annals.ts";
import { isBurned } from "../cover.ts";
import type { Alias, GhostFacts, GhostPlay } from "../state.ts";
import { dossierOf } from "../year/marks.ts";

declare module "../../engine/vocabulary.ts" {
  interface Events {
    "alias-given-up": { alias: string; name: string };
  }
}

declare module "../../campaign/annals.ts" {
  interface AnnalKinds {
    /** `about` is the alias's name. */
    "alias-given-up": true;
  }
}

const GOOD_COVER = 4;

/** Those that are worth something to the other side: they have half their cover left. */
export function goodAliases(facts: GhostFacts): Alias[] {
  return dossierOf(facts).aliases.filter((alias) => !isBurned(alias) && alias.concealed >= GOOD_COVER);
}

/** P56. Only between games, when no seat is travelling on it. */
export function surrender(play: GhostPlay, id: string): void {
  const alias = dossierOf(play.now).aliases.find((one) => one.id === id);
  if (!alias) throw new Error(`There is no alias ${id}`);
  alias.revealed.push("burn");
  alias.concealed = 0;
  play.now.tracks[id] = [];
  play.events.push({ type: "alias-given-up", alias: id, name: alias.name });
  note(play, { kind: "alias-given-up", character: alias.character, about: alias.name });
}
