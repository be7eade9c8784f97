import { type AnnalKind, note, recall } from "../../campaign/annals.ts";
import type { Vocabulary } from "../../campaign/game.ts";
import { hooks } from "../../engine/rules.ts";
import { schedule } from "../../engine/steps.ts";
import type { CityId, NoFields } from "../../engine/vocabulary.ts";
import { addCases } from "../../outbreak/cases.ts";
import { CASES_PER_CITY, casesAt } from "../../outbreak/state.ts";
import { strainOf } from "../../outbreak/strains.ts";
import { FLYWAYS } from "../amendments/flyways.ts";
import { type Keepable, keepLandmark } from "../amendments/landmarks.ts";
import { type Branch, setOut, splitCrowd } from "../amendments/lantern-walk.ts";
import { houseKey } from "../amendments/the-key.ts";
import { around, nearestSeat } from "../nearness.ts";
import { panicAt } from "../panic.ts";
import { placePiece, removePiece, sitesOf } from "../pieces.ts";
import { localOf } from "../promising/locals.ts";
import { sheetOf } from "../sheets.ts";
import { countDeed, type Piece, type YearPlay, type YearState } from "../state.ts";
import { tracesOf } from "../traces.ts";
import { earnTrust } from "../trust.ts";
import { cityFor, placeFault } from "./places.ts";
import { subjectNamed } from "./subjects.ts";

declare module "../state.ts" {
  interface Pieces {
    /** Marks the city that an objective says to reach. */
    letter: true;
  }
}

declare module "../../campaign/story.ts" {
  interface Effects {
    /** With `blame`, the entry names the character who is nearest. */
    note: { kind: AnnalKind; place: string; blame?: boolean };
    trust: { place: string };
    /** As `infect`, but never past three: no card causes an outbreak that nobody could have prevented. */
    sicken: { place: string; count: number };
    /** The group picks one that stands, and names it. */
    "choose-landmark": { piece: Keepable };
    landmark: { piece: Keepable; place: string; name: string };
    "keep-flyways": NoFields;
    "keep-rivers": NoFields;
    /** Those still on the roofs make a hill camp, and no longer trust the team. */
    "leave-stranded": NoFields;
    /** What this month's first try netted, or landed, is taken off the map. Those landed still count. */
    "carry-over": NoFields;
    "clear-pieces": { piece: Piece };
    "answer-calls": NoFields;
    /** Takes the latest scar from the subject's character. */
    rest: { subject: string };
    /** In the place, and in so many of its neighbours as will listen. */
    "spread-rumour": { place: string; neighbours: number };
    /** Each city with so much panic takes a case, unless it has three. */
    relapse: { panic: number };
    "crowd-sets-out": NoFields;
    "split-crowd": { follow: Branch };
    "hand-over": NoFields;
    "house-key": { place: string };
  }
}

function sicken(play: YearPlay, city: CityId, count: number): void {
  const strain = strainOf(play.board, city);
  const room = CASES_PER_CITY - casesAt(play.now, city, strain);
  if (!play.now.result) addCases(play, city, strain, Math.min(count, room));
}

function keepFlyways(play: YearPlay): void {
  const netted = recall(play.now, { kinds: ["flock-netted"] }).map(({ city }) => city);
  for (const [from, to] of FLYWAYS) {
    if (netted.includes(from) || netted.includes(to)) continue;
    tracesOf(play.now).lines.push({ kind: "flyway", from, to });
    note(play, { kind: "flyway-kept", city: from, about: to });
  }
}

function keepRivers(play: YearPlay): void {
  for (const { city, character, about } of recall(play.now, { kinds: ["river-used"] })) {
    if (city === null || about === undefined) continue;
    tracesOf(play.now).lines.push({ kind: "river", from: city, to: about });
    note(play, { kind: "river-kept", city, character, about });
  }
}

function leaveStranded(play: YearPlay): void {
  for (const city of [...sitesOf(play.now, "stranded")]) {
    removePiece(play, "stranded", city);
    placePiece(play, "hill-camp", city);
    delete tracesOf(play.now).helpers[city];
    tracesOf(play.now).landmarks.push({ piece: "hill-camp", city, name: null });
    note(play, { kind: "left-behind", city, seat: nearestSeat(play, city) });
  }
}

function carryOver(play: YearPlay): void {
  const { now } = play;
  for (const { kind, city } of recall(now, { kinds: ["flock-netted", "landed"], within: "this-month" })) {
    if (city === null) continue;
    if (kind === "landed") {
      removePiece(play, "stranded", city);
      countDeed(now, "evacuated");
      continue;
    }
    const flyway = now.lines.find((line) => line.kind === "flyway" && [line.from, line.to].includes(city));
    now.lines = now.lines.filter((line) => line !== flyway);
    if (flyway) removePiece(play, "flock", flyway.from);
  }
}

export const seasonEffects: Vocabulary<YearState>["effects"] = {
  note: {
    apply(play, { kind, place, blame }) {
      const city = cityFor(play, place);
      note(play, { kind, city, seat: blame ? nearestSeat(play, city) : undefined });
    },
    fault: placeFault,
  },
  sicken: {
    apply: (play, { place, count }) => sicken(play, cityFor(play, place), count),
    fault: placeFault,
  },
  trust: {
    apply(play, { place }) {
      const city = cityFor(play, place);
      earnTrust(play, city, localOf(city).name, null);
    },
    fault: placeFault,
  },
  "choose-landmark": {
    apply: (play, { piece }) => schedule(play, { step: "choose-landmark", lasting: true, piece }),
  },
  landmark: {
    apply: (play, { piece, place, name }) => keepLandmark(play, piece, cityFor(play, place), name),
    fault: placeFault,
  },
  "keep-flyways": { apply: keepFlyways },
  "keep-rivers": { apply: keepRivers },
  "leave-stranded": { apply: leaveStranded },
  "carry-over": { apply: carryOver },
  "clear-pieces": {
    apply(play, { piece }) {
      for (const city of [...sitesOf(play.now, piece)]) removePiece(play, piece, city);
    },
  },
  "answer-calls": { apply: (play) => schedule(play, { step: "answer-calls" }) },
  rest: {
    apply({ now }, { subject }) {
      const character = subjectNamed(now, subject)?.character;
      if (character) sheetOf(now, character).scars.pop();
    },
  },
  "spread-rumour": {
    apply(play, { place, neighbours }) {
      const [city, ...near] = around(play, cityFor(play, place));
      const listening = near.filter((one) => !hooks(play, "wellInformed").some((hook) => hook(play, one)));
      for (const one of [city, ...listening.slice(0, neighbours)]) if (one) placePiece(play, "rumour", one);
    },
    fault: placeFault,
  },
  relapse: {
    apply(play, { panic }) {
      for (const city of play.board.ids) if (panicAt(play.now, city) >= panic) sicken(play, city, 1);
    },
  },
  "crowd-sets-out": { apply: setOut },
  "split-crowd": { apply: (play, { follow }) => splitCrowd(play, follow) },
  "hand-over": { apply: (play) => schedule(play, { step: "choose-region" }) },
  "house-key": { apply: (play, { place }) => houseKey(play, cityFor(play, place)), fault: placeFault },
};
