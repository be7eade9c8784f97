import { recall } from "../../campaign/annals.ts";
import type { Vocabulary } from "../../campaign/game.ts";
import { campaignOf, subjectOf } from "../../campaign/record.ts";
import { schedule } from "../../engine/steps.ts";
import type { CityId, NoFields } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { placeAgents } from "../agents.ts";
import { EXHIBIT } from "../amendments/audit.ts";
import { orderOfFarewells } from "../amendments/farewell.ts";
import { ghostIn } from "../amendments/the-eleven.ts";
import { coverLoss, isBurned } from "../cover.ts";
import { placeIncident } from "../incidents.ts";
import { openObjectives } from "../objectives.ts";
import { placePiece, sitesOf } from "../pieces.ts";
import { affiliationOf, countAt, type GhostFacts, type GhostScene, type GhostState } from "../state.ts";
import { disbandTeam } from "../teams.ts";
import { dossierOf } from "../year/marks.ts";
import { cityFor, hauntOf, placeFault } from "../year/places.ts";
import { lendTeam } from "../year/vocabulary.ts";
import { changeCredit, creditOf, pinHasSaid } from "./credit.ts";
import { type Fate, type Ghost, inquiryOf, type PinFact } from "./inquiry.ts";
import { goodAliases } from "./surrender.ts";

/** A `city` here is a city's id or one of the places in `year/places.ts`. */
declare module "../../campaign/story.ts" {
  interface Conditions {
    /** The ghost has been brought in, and has one of these fates. */
    ghost: { ghost: string; fates: Fate[] };
    ghosts: { fate: Fate; atLeast: number };
    "good-alias": NoFields;
    /** A card that is read for each character is being read for this one. */
    "read-for": { character: string };
    "pin-said": { fact: PinFact };
    credit: { atLeast: number };
    exhibits: { atLeast: number };
  }
  interface Effects {
    "wake-ghost": { ghost: Omit<Ghost, "woke" | "fate"> };
    /** Between games: the group picks a good alias, and loses it. */
    "give-up-alias": { to: string };
    /** The Inspector has met every unburned alias once. */
    "brief-inspector": NoFields;
    /** The group gives her a name and a face. `name` stands if they write none. */
    "write-pin": { name: string; credit: number };
    "pin-fact": { fact: PinFact; text: string };
    credit: { by: number };
    /** In order, until the map has `upTo`. */
    "lay-exhibits": { cities: CityId[]; upTo?: number };
    /** As many as the city has room for. */
    "add-agents": { city: string; count: number };
    /** A token from the supply, with no incident. */
    "add-incident": { city: string };
    /** After the deal: an active team, in the city that `{city-in-need}` names. */
    "send-help": NoFields;
    /** One team there returns to the supply. */
    "lose-team": { city: string };
    /** Each character loses this much, wherever they are. */
    "lose-cover": { count: number };
  }
}

function ghostsWith(facts: GhostFacts, fate: string): Ghost[] {
  return inquiryOf(facts).ghosts.filter((ghost) => ghost.fate === fate);
}

/** "A", "A and B", "A, B and C". An empty list is something that never happened. */
function listed(names: readonly string[]): string | undefined {
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names[0];
}

/** The first city where an open objective could use a team, or else headquarters. */
function cityInNeed({ now, board }: GhostScene): CityId {
  const open = openObjectives(now);
  const [city = board.headquarters] = [
    ...open.flatMap(({ targets }) => targets ?? []),
    ...open.flatMap(({ candidates }) => candidates),
  ];
  return city;
}

const inCity = ({ city }: { city: string }): string | undefined => placeFault(city);

/** What a story can say of the ghosts, the Inspector's file and PIN. */
export const inquiryVocabulary: Vocabulary<GhostState> = {
  conditions: {
    ghost: {
      holds: ({ now }, { ghost, fates }) =>
        inquiryOf(now).ghosts.some(({ id, fate }) => id === ghost && fates.includes(fate)),
    },
    ghosts: { holds: ({ now }, { fate, atLeast }) => ghostsWith(now, fate).length >= atLeast },
    "read-for": { holds: ({ now }, { character }) => subjectOf(now) === character },
    "good-alias": { holds: ({ now }) => goodAliases(now).length > 0 },
    "pin-said": { holds: ({ now }, { fact }) => pinHasSaid(now, fact) },
    credit: { holds: ({ now }, { atLeast }) => creditOf(now) >= atLeast },
    exhibits: { holds: ({ now }, { atLeast }) => sitesOf(now, EXHIBIT).length >= atLeast },
  },
  effects: {
    "wake-ghost": {
      apply({ now }, { ghost }) {
        inquiryOf(now).ghosts.push({ ...ghost, woke: campaignOf(now).month, fate: "at-large" });
      },
      fault: ({ ghost }) => inCity(ghost),
    },
    "give-up-alias": {
      apply: (play, { to }) => schedule(play, { step: "give-up-alias", lasting: true, to }),
    },
    "brief-inspector": {
      apply({ now }) {
        const { meetings } = inquiryOf(now);
        for (const alias of dossierOf(now).aliases)
          if (!isBurned(alias)) meetings[alias.id] = Math.max(1, countAt(meetings, alias.id));
      },
    },
    "write-pin": {
      apply: (play, { name, credit }) => schedule(play, { step: "write-pin", lasting: true, name, credit }),
    },
    "pin-fact": {
      apply({ now }, { fact, text }) {
        inquiryOf(now).pin?.facts.push({ id: fact, text });
      },
    },
    credit: { apply: (play, { by }) => changeCredit(play, by) },
    "lay-exhibits": {
      apply(play, { cities, upTo = Infinity }) {
        for (const city of cities)
          if (sitesOf(play.now, EXHIBIT).length < upTo) placePiece(play, EXHIBIT, city);
      },
      fault: ({ cities }) => cities.map(placeFault).find((fault) => fault),
    },
    "add-agents": {
      apply(play, { city, count }) {
        if (!play.now.result) placeAgents(play, cityFor(play, city), count);
      },
      fault: inCity,
    },
    "send-help": {
      apply(play) {
        const city = cityInNeed(play);
        lendTeam(play, affiliationOf(play, city), city);
      },
    },
    "add-incident": { apply: (play, { city }) => placeIncident(play, cityFor(play, city)), fault: inCity },
    "lose-team": {
      apply(play, { city }) {
        const team = play.now.teams.find((one) => one.city === cityFor(play, city));
        if (team) disbandTeam(play, team);
      },
      fault: inCity,
    },
    "lose-cover": {
      apply(play, { count }) {
        if (play.now.result) return;
        schedule(play, ...play.now.seats.flatMap((_seat, seat) => coverLoss(play, seat, count, "dragnet")));
      },
    },
  },
  words: {
    ghosts: ({ now }, fate) => listed(ghostsWith(now, fate).map(({ name }) => name)),
    "ghost-cities": ({ now, board }, fate) =>
      listed(ghostsWith(now, fate).map(({ city }) => nameOf(board, city))),
    haunt(play) {
      const city = hauntOf(play);
      return city && nameOf(play.board, city);
    },
    credit: ({ now }) => String(creditOf(now)),
    farewells: (play) =>
      orderOfFarewells(play)
        .map((city) => ghostIn(play.now, city)?.name)
        .join(", then ") || "nobody is left",
    "just-burned": ({ now }) =>
      listed(
        recall(now, { kinds: ["alias-burned"], within: "last-game" }).flatMap(({ about }) => about ?? []),
      ),
    "city-in-need": (play) => nameOf(play.board, cityInNeed(play)),
    pin: ({ now }) => inquiryOf(now).pin?.name,
  },
};
