import { note } from "../../campaign/annals.ts";
import { type Decided, decide } from "../../campaign/decisions.ts";
import { clone } from "../../engine/clone.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { schedule } from "../../engine/steps.ts";
import type { CityId } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { hasPiece, placePiece, sitesOf } from "../pieces.ts";
import type { YearModule, YearPlay, YearScene } from "../state.ts";
import { tracesOf } from "../traces.ts";

export type Keepable = "clinic" | "mast";

declare module "../state.ts" {
  interface Pieces {
    "hill-camp": true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Steps {
    "choose-landmark": { piece: Keepable };
    "landmark-chosen": Decided & { piece: Keepable };
  }
}

const USUAL_NAMES: Record<Keepable, string> = { clinic: "The Third Floor", mast: "Long Tom" };

export function isLandmark({ now }: YearScene, piece: Keepable, city: CityId): boolean {
  return tracesOf(now).landmarks.some((mark) => mark.piece === piece && mark.city === city);
}

export function keepLandmark(play: YearPlay, piece: Keepable, city: CityId, name: string): void {
  if (isLandmark(play, piece, city)) return;
  tracesOf(play.now).landmarks.push({ piece, city, name });
  note(play, { kind: `${piece}-kept`, city, about: name });
}

export function barOldHome({ board }: YearScene, city: CityId): Refusal | undefined {
  return city === board.headquarters
    ? refuse("lab-shut", `The lab in ${nameOf(board, city)} is shut for good.`)
    : undefined;
}

function withRivers(cities: readonly CityId[], { now }: YearScene, city: CityId): readonly CityId[] {
  let near = cities;
  for (const { kind, from, to } of now.traces?.lines ?? []) {
    if (kind !== "river" || (from !== city && to !== city)) continue;
    const other = from === city ? to : from;
    if (!near.includes(other)) near = [...near, other].sort();
  }
  return near;
}

/** What a season left starts every game on the map: named buildings, open rivers, hill camps, a home. */
export const landmarks: YearModule = {
  id: "landmarks",
  steps: {
    "choose-landmark"(play, { piece }) {
      const options = sitesOf(play.now, piece)
        .filter((city) => !isLandmark(play, piece, city))
        .map((city) => ({ id: city, kind: piece, city, write: USUAL_NAMES[piece] }));
      const question = { topic: "landmark", options, about: { piece } };
      schedule(play, decide(question, { step: "landmark-chosen", piece }));
    },
    "landmark-chosen"(play, { piece, picks: [city], text }) {
      if (city !== undefined && text !== null) keepLandmark(play, piece, city, text);
    },
  },
  hooks: {
    setUp(play) {
      const { landmarks: kept, lines, home } = tracesOf(play.now);
      if (home !== null) for (const seat of play.now.seats) seat.city = home;
      for (const { piece, city } of kept) placePiece(play, piece, city);
      play.now.lines.push(...clone(lines.filter(({ kind }) => kind === "river")));
    },
    barsLab: (scene, city) => (scene.now.traces?.home ? barOldHome(scene, city) : undefined),
    neighbours: withRivers,
    refusesHelp: ({ now }, city) => hasPiece(now, "hill-camp", city),
  },
};
