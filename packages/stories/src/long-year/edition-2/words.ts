import type { Vocabulary } from "@feverline/rules/campaign/game";
import {
  campaignOf,
  gamesPlayedBy,
  rosterEntryOf,
  subjectOf,
  VETERAN_GAMES,
} from "@feverline/rules/campaign/record";
import { ownStrains } from "@feverline/rules/long-year/goals";
import { ledgerOf } from "@feverline/rules/long-year/ledger-entries";
import type { Ask } from "@feverline/rules/long-year/promising/call";
import { localOf } from "@feverline/rules/long-year/promising/locals";
import type { YearState } from "@feverline/rules/long-year/state";
import { ofPlace } from "@feverline/rules/long-year/telling/second-vocabulary";
import { subjectNamed } from "@feverline/rules/long-year/telling/subjects";
import { tracesOf } from "@feverline/rules/long-year/traces";
import { strengthOf } from "@feverline/rules/long-year/volunteering";
import { nameOf } from "@feverline/rules/map/board";
import { STRAIN_NAMES, type Strain, strainOf } from "@feverline/rules/outbreak/strains";
import { LAST_HEARD } from "./aftermaths.ts";
import { FIRST_DEEDS } from "./helpers.ts";
import { freshVoiceOf } from "./voices.ts";

const WISHES: Record<Ask, string> = {
  visit: "They want one of us to stay the night.",
  company: "They want two of us, together, where people can see.",
  clinic: "They want a clinic they can walk to.",
  clear: "They want the whole district cleared.",
  cure: "They want their cure first.",
  guard: "They want it kept off their doorstep.",
};

const REGIONS: Record<Strain, string> = {
  ember: "the Americas",
  rime: "the North",
  ochre: "Africa and Arabia",
  sloe: "the East",
};

const CITIES_LISTED = 4;
const inWords = new Intl.ListFormat("en-GB");

/** The words whose text is the story's own, and so is kept out of the rules. */
export const words: Vocabulary<YearState>["words"] = {
  wish({ now }, name) {
    const ask = subjectNamed(now, name)?.call?.ask;
    return ask && WISHES[ask];
  },
  /** A whole sentence or two on the city's helper, unless that is a character who has retired there. */
  "first-deed": ofPlace(({ now }, city) => {
    const { name, trade } = localOf(city);
    return (tracesOf(now).helpers[city] ?? name) === name
      ? `${name}, ${trade}, ${FIRST_DEEDS[city]}`
      : undefined;
  }),
  entries: ({ now }, page) => String(ledgerOf(now)[page === "left" ? "left" : "right"].length),
  "last-heard": ofPlace((_play, city) => LAST_HEARD[city]),
  voice: ofPlace(({ now }, city) => freshVoiceOf(now, city)),
  /** Those who played, but too little for an epilogue of their own. */
  "passers-by"({ now }) {
    const campaign = campaignOf(now);
    const names = campaign.roster.flatMap(({ id, name }) => {
      const games = gamesPlayedBy(campaign, id);
      return games > 0 && games < VETERAN_GAMES ? name : [];
    });
    return names.length > 0 ? inWords.format(names) : undefined;
  },
  rested({ now }, name) {
    const character = subjectNamed(now, name)?.character ?? null;
    const isScarred = (now.sheets[character ?? ""]?.scars.length ?? 0) > 0;
    return isScarred ? ` ${rosterEntryOf(now, character)?.name}'s latest scar is healed.` : "";
  },
  /** The cities of one page's entries that name `{them}`. */
  "their-page"({ now, board }, page) {
    const theirs = ledgerOf(now)[page === "left" ? "left" : "right"].filter(
      ({ character }) => character === subjectOf(now),
    );
    const cities = [...new Set(theirs.flatMap(({ city }) => (city ? nameOf(board, city) : [])))];
    const more = cities.length - CITIES_LISTED;
    const listed = more > 1 ? [...cities.slice(0, CITIES_LISTED), `${more} more`] : cities;
    return listed.length > 0 ? inWords.format(listed) : undefined;
  },
  region: ofPlace(({ board }, city) => REGIONS[strainOf(board, city)]),
  shifts: ofPlace((play, city) => String(strengthOf(play, strainOf(play.board, city)).shifts)),
  "own-strains": (play) =>
    inWords.format(ownStrains(play).map((strain) => play.now.strainNames[strain] ?? STRAIN_NAMES[strain])),
};
