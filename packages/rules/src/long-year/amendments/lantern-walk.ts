import { note } from "../../campaign/annals.ts";
import { schedule } from "../../engine/steps.ts";
import type { CityId, NoFields, Step } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { strainOf } from "../../outbreak/strains.ts";
import { cityOf } from "../../play/pawns.ts";
import { hasPiece, movePiece, placePiece, removePiece, sitesOf } from "../pieces.ts";
import { countDeed, type Line, type YearModule, type YearPlay, type YearScene } from "../state.ts";

declare module "../state.ts" {
  interface Pieces {
    /** The half that the team did not follow. */
    "far-crowd": true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Steps {
    "lanterns-walk": NoFields;
  }
  interface Events {
    "crowd-met": { city: CityId };
  }
}

export const CASES_UNFOLLOWED = 2;
export const FORK: CityId = "tbilisi";
const TRUNK: readonly CityId[] = ["reykjavik", "dublin", "lisbon", "naples", "kyiv", FORK];
export const BRANCHES = {
  south: [FORK, "alexandria", "ndjamena", "addis-ababa", "dar-es-salaam", "cape-town"],
  east: [FORK, "tashkent", "kathmandu", "yangon", "singapore", "perth"],
} as const satisfies Record<string, readonly CityId[]>;
export type Branch = keyof typeof BRANCHES;

function lay(play: YearPlay, kind: Line["kind"], road: readonly CityId[]): void {
  for (const [index, to] of road.entries()) {
    const from = road[index - 1];
    if (from !== undefined) play.now.lines.push({ kind, from, to });
  }
}

export function nextStop({ now }: YearScene, kind: Line["kind"], city: CityId): CityId | undefined {
  return now.lines.find((line) => line.kind === kind && line.from === city)?.to;
}

export function setOut(play: YearPlay): void {
  lay(play, "procession", TRUNK);
  placePiece(play, "crowd", TRUNK[0] as CityId);
}

/** Both halves start from the fork, wherever the crowd had got to. */
export function splitCrowd(play: YearPlay, followed: Branch): void {
  const [at] = sitesOf(play.now, "crowd");
  if (at === undefined) placePiece(play, "crowd", FORK);
  else if (at !== FORK) movePiece(play, "crowd", at, FORK);
  placePiece(play, "far-crowd", FORK);
  play.now.lines = play.now.lines.filter(({ kind }) => kind !== "procession");
  lay(play, "procession", BRANCHES[followed]);
  lay(play, "parting", BRANCHES[followed === "south" ? "east" : "south"]);
}

function casesFor({ board }: YearScene, city: CityId, count = 1): Step {
  return { step: "carry-cases", count, city, strain: strainOf(board, city) };
}

/** At the end of its road it waits to be met, and the city takes a case for each turn that it does. */
function waitAtTheWater(play: YearPlay, city: CityId): Step[] {
  const { now } = play;
  if (cityOf(play, now.active) !== city || now.cases[city]) return [casesFor(play, city)];
  removePiece(play, "crowd", city, now.active);
  countDeed(now, "crowd-met");
  note(play, { kind: "crowd-met", city, seat: now.active });
  play.events.push({ type: "crowd-met", city });
  return [];
}

function walkFollowed(play: YearPlay, from: CityId): Step[] {
  const to = nextStop(play, "procession", from);
  if (to === undefined) return from === FORK ? [] : waitAtTheWater(play, from);
  const isEscorted = play.now.seats.some(({ city }) => city === from);
  movePiece(play, "crowd", from, to);
  return play.now.cases[from] && !isEscorted ? [casesFor(play, to)] : [];
}

function walkUnfollowed(play: YearPlay, from: CityId): Step[] {
  const to = nextStop(play, "parting", from);
  if (to === undefined) return [];
  movePiece(play, "far-crowd", from, to);
  return [casesFor(play, to, CASES_UNFOLLOWED)];
}

/** A crowd walks to the sea after every action phase, and splits on the way. One half can be met at the end. */
export const lanternWalk: YearModule = {
  id: "lantern-walk",
  hooks: {
    afterActions(steps) {
      steps.splice(
        steps.findIndex(({ step }) => step === "draw"),
        0,
        { step: "lanterns-walk" },
      );
    },
    previewing(preview, look, { command }) {
      const { now, board } = look;
      const city = cityOf(look, now.active);
      const isWaiting = city !== FORK && hasPiece(now, "crowd", city) && !nextStop(look, "procession", city);
      if (command.do === "end-turn" && isWaiting && now.cases[city])
        preview.outcomes.push(`The crowd is not met, because ${nameOf(board, city)} still has a case.`);
    },
  },
  steps: {
    "lanterns-walk"(play) {
      play.now.brokenOut = [];
      schedule(
        play,
        ...[...sitesOf(play.now, "crowd")].flatMap((city) => walkFollowed(play, city)),
        ...sitesOf(play.now, "far-crowd").flatMap((city) => walkUnfollowed(play, city)),
      );
    },
  },
  events: { "crowd-met": "public" },
};
