import { type AnnalKind, note, recall } from "../../campaign/annals.ts";
import type { Vocabulary } from "../../campaign/game.ts";
import { MONTH_NAMES, rosterEntryOf, subjectOf } from "../../campaign/record.ts";
import type { EffectOf } from "../../campaign/story.ts";
import type { CityId, NoFields } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { type Strain, strainOf } from "../../outbreak/strains.ts";
import { isLandmark } from "../amendments/landmarks.ts";
import { panicAt } from "../panic.ts";
import { hasPiece, sitesOf } from "../pieces.ts";
import type { Call } from "../promising/call.ts";
import { localOf } from "../promising/locals.ts";
import type { Piece, YearPlay, YearState } from "../state.ts";
import { isHandedOver, isTrusted, tracesOf } from "../traces.ts";
import { yearEffects } from "./effects.ts";
import { findCity, placeFault } from "./places.ts";
import { reckoningEffects } from "./reckoning.ts";
import { seasonEffects } from "./seasons.ts";
import { isSubjectName, subjectNamed } from "./subjects.ts";
import { yearVocabulary } from "./vocabulary.ts";

/** What can be asked of a place. Each that is given must hold. */
interface PlaceTest {
  place: string;
  treated?: boolean;
  trusted?: boolean;
  /** Whether its card has no standing event. */
  plain?: boolean;
  /** At least so much. */
  panic?: number;
  handedOver?: boolean;
  /** Whether it has a clinic that lasts. */
  landmark?: boolean;
  lab?: boolean;
  /** The annals have a moment of this kind there. */
  noted?: AnnalKind;
  region?: Strain;
  piece?: Piece;
  /** The same city as this other place. */
  is?: string;
}

declare module "../../campaign/story.ts" {
  interface Conditions {
    /** The subject exists, and fits what is given. */
    subject: {
      subject: string;
      kind?: string;
      status?: Call["status"][];
      ask?: Call["ask"];
      who?: string;
      about?: string;
    };
    /** The character whom an `each` card is being read for is this one, or this subject's. */
    them: { is: string } | { of: string };
    /** That character has this scar, and it has not been healed. */
    "they-bear": { scar: string };
    place: PlaceTest;
    "on-the-map": { piece: Piece };
    trusted: { atLeast: number };
    "grudge-held": NoFields;
  }
}

function fits(play: YearPlay, city: CityId, test: PlaceTest): boolean {
  const { now, board } = play;
  const region = strainOf(board, city);
  const agrees = (wanted: boolean | undefined, is: boolean): boolean => wanted === undefined || wanted === is;
  return (
    agrees(test.treated, (now.care[city] ?? 0) > 0) &&
    agrees(test.trusted, isTrusted(now, city)) &&
    agrees(test.plain, now.standingEvents[city] === undefined) &&
    panicAt(now, city) >= (test.panic ?? 0) &&
    agrees(test.handedOver, isHandedOver(now, region)) &&
    agrees(test.landmark, isLandmark(play, "clinic", city)) &&
    agrees(test.lab, now.labs.includes(city)) &&
    (test.noted === undefined || recall(now, { kinds: [test.noted], city }).length > 0) &&
    (test.region ?? region) === region &&
    (test.piece === undefined || hasPiece(now, test.piece, city)) &&
    (test.is === undefined || findCity(play, test.is) === city)
  );
}

type Marking = "panic" | "starting-lab" | "standing-event";

/** One of the first edition's lasting effects, with a note of where the mark came from. */
function noting<K extends Marking>(
  name: K,
  about: (effect: EffectOf<K>) => string,
): Vocabulary<YearState>["effects"][K] {
  const rule = yearEffects[name] as { apply(play: YearPlay, effect: EffectOf<K>): void };
  return {
    ...rule,
    apply(play: YearPlay, effect: EffectOf<K>) {
      const { now } = play;
      const city = findCity(play, effect.place);
      if (city === undefined) return;
      const marks = (): string =>
        [panicAt(now, city), now.startingLabs.includes(city), now.standingEvents[city]].join();
      const before = marks();
      rule.apply(play, { ...effect, place: city });
      if (marks() !== before) note(play, { kind: "marked", city, about: about(effect) });
    },
  } as Vocabulary<YearState>["effects"][K];
}

/** A word that is said of a place, and so is not said where there is no such place. */
export function ofPlace(
  say: (play: YearPlay, city: CityId) => string | undefined,
): Vocabulary<YearState>["words"][string] {
  return (play, place) => {
    const city = findCity(play, place);
    return city === undefined ? undefined : say(play, city);
  };
}

export const secondVocabulary: Vocabulary<YearState> = {
  conditions: {
    ...yearVocabulary.conditions,
    subject: {
      holds({ now }, { subject, kind, status, ask, who, about }) {
        const found = subjectNamed(now, subject);
        return (
          found !== undefined &&
          (kind ?? found.kind) === found.kind &&
          (who ?? found.character) === found.character &&
          (about ?? found.about) === found.about &&
          (ask ?? found.call?.ask) === found.call?.ask &&
          (status?.some((one) => one === found.call?.status) ?? true)
        );
      },
      fault: ({ subject }) => (isSubjectName(subject) ? undefined : `there is no subject "${subject}"`),
    },
    place: {
      holds(play, test) {
        const city = findCity(play, test.place);
        return city !== undefined && fits(play, city, test);
      },
      fault: placeFault,
    },
    them: {
      holds: ({ now }, when) =>
        subjectOf(now) === ("is" in when ? when.is : subjectNamed(now, when.of)?.character),
    },
    "they-bear": {
      holds: ({ now }, { scar }) => now.sheets[subjectOf(now) ?? ""]?.scars.includes(scar) ?? false,
    },
    "grudge-held": { holds: ({ now }) => tracesOf(now).grudges.length > 0 },
    "on-the-map": { holds: ({ now }, { piece }) => sitesOf(now, piece).length > 0 },
    trusted: { holds: ({ now }, { atLeast }) => Object.keys(tracesOf(now).helpers).length >= atLeast },
  },
  effects: {
    ...yearEffects,
    ...seasonEffects,
    ...reckoningEffects,
    panic: noting("panic", ({ by }) => (by > 0 ? "panic" : "calm")),
    "starting-lab": noting("starting-lab", () => "starting-lab"),
    "standing-event": noting("standing-event", ({ event }) => event),
  },
  words: {
    ...yearVocabulary.words,
    place: ofPlace(({ board }, city) => nameOf(board, city)),
    /** The helper that it has, or would have. A retired character has no trade to be known by. */
    helper: ofPlace(({ now }, city) => tracesOf(now).helpers[city] ?? localOf(city).name),
    trade: ofPlace(({ now }, city) => {
      const { name, trade } = localOf(city);
      return (tracesOf(now).helpers[city] ?? name) === name ? trade : undefined;
    }),
    person: ({ now }, subject) => rosterEntryOf(now, subjectNamed(now, subject)?.character ?? null)?.name,
    date: ({ now }, subject) => MONTH_NAMES[(subjectNamed(now, subject)?.month ?? 0) - 1],
    lately({ now }, subject) {
      const month = subjectNamed(now, subject)?.month;
      if (!month) return undefined;
      return month === now.campaign?.month ? "this month" : `in ${MONTH_NAMES[month - 1]}`;
    },
  },
};
