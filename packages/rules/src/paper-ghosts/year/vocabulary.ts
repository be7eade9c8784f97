import type { Vocabulary } from "../../campaign/game.ts";
import { campaignOf } from "../../campaign/record.ts";
import type { CityId, ModuleId, NoFields } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { placeAgents, removeAgents } from "../agents.ts";
import { isBurned } from "../cover.ts";
import { type Affiliation, isAffiliation } from "../map.ts";
import {
  AGENTS_PER_CITY,
  countAt,
  type GhostPlay,
  type GhostState,
  TEAMS_PER_AFFILIATION,
} from "../state.ts";
import { restackThreats } from "../threat-deck.ts";
import { ASSET_PRICES } from "../traits/assets.ts";
import { changeSurveillance, dossierOf, offerSafehouse } from "./marks.ts";
import { ALIASES_PER_PASSPORT } from "./passports.ts";
import { cityFor, placeFault } from "./places.ts";

/** A `city` here is a city's id or one of the places in `places.ts`. */
declare module "../../campaign/story.ts" {
  interface Conditions {
    escalations: { atLeast: number };
    /** So many aliases have been burned in the whole year. */
    burns: { atLeast: number };
    funding: { atMost: number };
  }
  interface Effects {
    /** Each passport may hold one more alias. */
    "allow-alias": NoFields;
    /** The budget can buy these from now on. */
    "stock-assets": { assets: ModuleId[] };
    /** After a game: more to spend on it. */
    "grant-budget": { units: number };
    watch: { city: string; by: number };
    "mark-safehouse": { city: string };
    /** After the deal, for this game only. */
    "lend-team": { affiliation: Affiliation; city: string };
    /** The most crowded cities lose their agents. */
    "clear-agents": { cities: number };
    /** Each city that has agents gains one, if it has room. */
    "reinforce-agents": NoFields;
    "restack-threats": NoFields;
    "skip-threat": NoFields;
  }
}

export function lendTeam(play: GhostPlay, affiliation: Affiliation, place: string): void {
  const { now } = play;
  if (now.teams.filter((team) => team.affiliation === affiliation).length >= TEAMS_PER_AFFILIATION) return;
  const city = cityFor(play, place);
  now.teams.push({ affiliation, city });
  play.events.push({ type: "team-assembled", seat: now.active, affiliation, city, from: null, lent: true });
}

/** The cities that have agents. */
function crowdedFirst({ now, board }: GhostPlay): CityId[] {
  const infested = board.ids.filter((city) => countAt(now.agents, city) > 0);
  return infested.sort((a, b) => countAt(now.agents, b) - countAt(now.agents, a));
}

/** The alias that the story speaks of: the active seat's, or failing that any that is still alive. */
function leadingAlias({ now }: GhostPlay): string {
  const inPlay = [now.identities[now.active], ...now.identities].map((identity) => identity?.alias);
  const living = dossierOf(now).aliases.filter((alias) => !isBurned(alias));
  return [...inPlay, ...living].find((alias) => alias)?.name ?? "a Mr Smith";
}

export const vocabulary: Vocabulary<GhostState> = {
  conditions: {
    escalations: { holds: ({ now }, { atLeast }) => now.escalations >= atLeast },
    burns: { holds: ({ now }, { atLeast }) => dossierOf(now).burns.length >= atLeast },
    funding: { holds: ({ now }, { atMost }) => campaignOf(now).funding <= atMost },
  },
  effects: {
    "allow-alias": {
      apply({ now }) {
        dossierOf(now).aliasLimit = Math.min(ALIASES_PER_PASSPORT, dossierOf(now).aliasLimit + 1);
      },
    },
    "stock-assets": {
      apply({ now }, { assets }) {
        dossierOf(now).catalogue = [...new Set([...dossierOf(now).catalogue, ...assets])];
      },
      fault: ({ assets }) =>
        assets.every((id) => ASSET_PRICES.has(id)) ? undefined : "it names an unknown asset",
    },
    "grant-budget": {
      apply({ now, events }, { units }) {
        dossierOf(now).budget += units;
        events.push({ type: "budget-granted", units });
      },
    },
    watch: {
      apply: (play, { city, by }) => changeSurveillance(play, cityFor(play, city), by),
      fault: ({ city }) => placeFault(city),
    },
    "mark-safehouse": {
      apply: (play, { city }) => offerSafehouse(play, cityFor(play, city)),
      fault: ({ city }) => placeFault(city),
    },
    "lend-team": {
      apply: (play, { affiliation, city }) => lendTeam(play, affiliation, city),
      fault: ({ affiliation, city }) =>
        isAffiliation(affiliation) ? placeFault(city) : "it names no affiliation",
    },
    "clear-agents": {
      apply(play, { cities }) {
        for (const city of crowdedFirst(play).slice(0, cities))
          removeAgents(play, city, AGENTS_PER_CITY, "story");
      },
    },
    "reinforce-agents": {
      apply(play) {
        for (const city of crowdedFirst(play)) placeAgents(play, city, 1);
      },
    },
    "restack-threats": { apply: restackThreats },
    "skip-threat": {
      apply({ now }) {
        now.skipThreat = true;
      },
    },
  },
  words: {
    city: (play, place) => nameOf(play.board, cityFor(play, place)),
    alias: leadingAlias,
    burned: ({ now }) => dossierOf(now).burns.at(-1)?.name ?? "nobody",
    "first-alias": ({ now }) => dossierOf(now).aliases[0]?.name ?? "a Mr Smith",
  },
};
