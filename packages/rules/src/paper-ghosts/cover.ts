import type { Play, Scene } from "../engine/module.ts";
import { type Rng, shuffle } from "../engine/random.ts";
import { hooks } from "../engine/rules.ts";
import { seatAt } from "../engine/state.ts";
import { ask, bringIntoForce, schedule } from "../engine/steps.ts";
import type { CityId, NoFields, SeatId, Step } from "../engine/vocabulary.ts";
import { discardCards } from "../play/hand.ts";
import { cityOf, movePawn } from "../play/pawns.ts";
import { adjusted } from "./adjust.ts";
import {
  type Alias,
  type CoverSpace,
  countAt,
  type GhostModule,
  type GhostPlay,
  type GhostScene,
  type GhostState,
  identityOf,
} from "./state.ts";

export type CoverCause = "surveillance" | "incident" | "dragnet";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    /** A seat whose alias was burned takes up a temporary one. */
    "new-papers": NoFields;
    surveillance: NoFields;
    /** `left` counts this one. */
    "lose-cover": { seat: SeatId; left: number };
    /** The seat discards a card of its choice, if it holds any. `count` is how many it still owes. */
    forfeit: { seat: SeatId; count: number };
    /** What follows is up to the game: a campaign has the player pick one, and a scenario only counts it. */
    liability: { seat: SeatId };
  }
  interface Events {
    "cover-lost": { seat: SeatId; city: CityId; count: number; cause: CoverCause };
    "cover-revealed": { seat: SeatId; alias: string; space: CoverSpace };
    "alias-burned": { seat: SeatId; alias: string; name: string; city: CityId };
    "surveillance-skipped": { seat: SeatId };
  }
  interface Windows {
    "before-surveillance": true;
  }
  interface Hooks<P, S> {
    /** How closely the city is watched: its symbols, to begin with. */
    watchers: (count: number, scene: Scene<P>, city: CityId) => number;
    /** The seat is still where it happened. */
    aliasBurned: (play: Play<S>, seat: SeatId, alias: Alias) => void;
  }
}

/** The spaces before the burn, in no order. Every track has the same, so counting them is fair. */
const SAFE_SPACES: readonly CoverSpace[] = [
  "blank",
  "blank",
  "blank",
  "discard",
  "discard",
  "liability",
  "liability",
];

const TRACK_LENGTH: number = SAFE_SPACES.length + 1;

export function newAlias(papers: Pick<Alias, "id" | "character" | "name" | "face" | "ability">): Alias {
  return { ...papers, assets: [], liabilities: [], revealed: [], concealed: TRACK_LENGTH };
}

export function isBurned({ revealed }: Alias): boolean {
  return revealed.at(-1) === "burn";
}

/** The rest of a track that began with `revealed`, in a new order. */
export function concealTrack(rng: Rng, revealed: readonly CoverSpace[] = []): CoverSpace[] {
  const rest = [...SAFE_SPACES];
  for (const space of revealed) if (rest.includes(space)) rest.splice(rest.indexOf(space), 1);
  return [...shuffle(rng, rest), "burn"];
}

/** Gives the seat the traits of its character and alias, or none while it is exposed (P15). */
export function refreshTraits(state: GhostState, seat: SeatId): void {
  const { alias, exposed } = identityOf(state, seat);
  const holder = seatAt(state, seat);
  const traits = [holder.character, alias?.ability, ...(alias?.assets ?? []), ...(alias?.liabilities ?? [])];
  holder.traits = exposed ? [] : traits.filter((trait) => typeof trait === "string");
  for (const trait of holder.traits) bringIntoForce(state, trait);
}

export function assumeAlias(state: GhostState, seat: SeatId, alias: Alias | null, cover: CoverSpace[]): void {
  identityOf(state, seat).alias = alias;
  state.cover[seat] = cover;
  refreshTraits(state, seat);
}

/** The symbols that the city counts: none, if it has a safehouse. */
export function watchersIn(scene: GhostScene, city: CityId): number {
  if (scene.now.safehouses.includes(city)) return 0;
  let count = countAt(scene.now.surveillance, city);
  for (const hook of hooks(scene, "watchers")) count = hook(count, scene, city);
  return count;
}

/** P13: what it would cost the seat to start a turn in the city. */
export function surveillanceCost(scene: GhostScene, seat: SeatId, city: CityId): number {
  const count = watchersIn(scene, city);
  return count === 0 ? 0 : adjusted(scene, seat, "cover-to-surveillance", count);
}

/** Announces a loss of cover, and gives the steps that resolve it. */
export function coverLoss(play: GhostPlay, seat: SeatId, count: number, cause: CoverCause): Step[] {
  if (count === 0) return [];
  play.events.push({ type: "cover-lost", seat, city: cityOf(play, seat), count, cause });
  return [{ step: "lose-cover", seat, left: count }];
}

/** P15. */
function burn(play: GhostPlay, seat: SeatId, alias: Alias): void {
  const { now: state, board } = play;
  const city = cityOf(play, seat);
  play.events.push({ type: "alias-burned", seat, alias: alias.id, name: alias.name, city });
  state.dossier?.burns.push({ alias: alias.id, name: alias.name, city });
  for (const hook of hooks(play, "aliasBurned")) hook(play, seat, alias);
  Object.assign(identityOf(state, seat), { burned: alias, exposed: true });
  assumeAlias(state, seat, null, []);
  discardCards(play, seat, seatAt(state, seat).hand, true);
  if (seat === state.active) state.actionsLeft = 0;
  if (city !== board.headquarters) movePawn(play, "burn", seat, seat, board.headquarters);
}

/** P14 and P16. */
function loseCover(play: GhostPlay, seat: SeatId, left: number): void {
  const { alias } = identityOf(play.now, seat);
  const space = play.now.cover[seat]?.shift();
  const rest: Step[] = left > 1 ? [{ step: "lose-cover", seat, left: left - 1 }] : [];
  if (!alias || !space) {
    schedule(play, { step: "forfeit", seat, count: left }, ...rest);
    return;
  }
  alias.revealed.push(space);
  alias.concealed -= 1;
  play.sealed = true;
  play.events.push({ type: "cover-revealed", seat, alias: alias.id, space });
  if (space === "burn") burn(play, seat, alias);
  else if (space === "discard") schedule(play, { step: "forfeit", seat, count: 1 }, ...rest);
  else if (space === "liability") schedule(play, { step: "liability", seat }, ...rest);
  else schedule(play, ...rest);
}

function costNow(play: GhostPlay): number {
  return surveillanceCost(play, play.now.active, cityOf(play, play.now.active));
}

/** P13 to P16. */
export const cover: GhostModule = {
  id: "cover",
  hooks: {
    beforeActions(steps) {
      steps.push(
        { step: "new-papers" },
        { step: "window", window: "before-surveillance" },
        { step: "surveillance" },
      );
    },
  },
  steps: {
    "new-papers"({ now }) {
      const identity = identityOf(now, now.active);
      if (!identity.exposed) return;
      identity.exposed = false;
      refreshTraits(now, now.active);
    },
    surveillance(play) {
      const seat = play.now.active;
      const count = costNow(play);
      if (count > 0 && play.now.skipSurveillance) {
        play.now.skipSurveillance = false;
        play.events.push({ type: "surveillance-skipped", seat });
      } else schedule(play, ...coverLoss(play, seat, count, "surveillance"));
    },
    "lose-cover": (play, { seat, left }) => loseCover(play, seat, left),
    forfeit(play, { seat, count }) {
      const owed = Math.min(count, seatAt(play.now, seat).hand.length);
      if (owed > 0) ask(play, { kind: "discard", seats: [seat], reason: "penalty", count: owed });
    },
  },
  windows: {
    "before-surveillance": {
      applies: (play) => !play.now.skipSurveillance && costNow(play) > 0,
      key: () => true,
    },
  },
  events: {
    "cover-lost": "public",
    "cover-revealed": "public",
    "alias-burned": "public",
    "surveillance-skipped": "public",
  },
};
