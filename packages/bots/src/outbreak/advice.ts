import type { Look } from "@feverline/rules/engine/module";
import type { CardId, CityId, Command, SeatId } from "@feverline/rules/engine/vocabulary";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import type { Strain } from "@feverline/rules/outbreak/strains";

/**
 * How a character, an objective or an amendment teaches the outbreak bot what matters.
 * Every worth is in actions: treating a case is 0.5 to 2, averting an outbreak 3 or more, a whole cure about 25.
 */

/** A command that the bot knows nothing of, and what giving it once is worth. */
export interface Errand {
  command: Command;
  worth: number;
  /** For the bot's one line: "Answering the rumour in Accra". */
  reason: string;
  /** Where the pawn must stand. The team is drawn towards it. Anywhere, if left out. */
  city?: CityId;
  /** Who can do it. Anyone, if left out. */
  seat?: SeatId;
  /** 1 if left out. With 0 and no `city`, it is also done in a window in which it is legal. */
  actions?: number;
  /** The cards that it spends, whose loss the bot weighs itself. Only their holder can do it. */
  cards?: CardId[];
  /** Errands of one group are ways to the same end: only one of them is worth anything. */
  group?: string;
}

/** The worth of ending a turn in a city. It fades with distance, and a negative one counts only in the city. */
export interface Pull {
  city: CityId;
  worth: number;
  reason: string;
  /** Whose pawn counts. The nearest, if left out; every pawn, for a negative worth. */
  seat?: SeatId;
}

export interface Advice {
  errands?: Errand[];
  pulls?: Pull[];
  /** The further worth of removing each case there: of any strain and in any city, where one is left out. */
  cases?: { city?: CityId; strain?: Strain; worth: number }[];
  /** The further cost of an outbreak there. */
  outbreaks?: { city: CityId; cost: number }[];
  /** The further worth of a lab there. */
  labs?: { city: CityId; worth: number }[];
  /** The further worth of keeping a city card, or the whole worth of keeping an event unplayed. */
  cards?: { card: CardId; worth: number }[];
  /** The further worth of eradicating the strain. */
  eradications?: { strain: Strain; worth: number }[];
  /** Scales all effort towards the strain's cure. */
  cures?: { strain: Strain; factor: number }[];
  /** How many strains must be cured in all, if fewer than four. The bot goes for the nearest. */
  curesWanted?: number;
  /** Whether having that many cures wins the game there and then. */
  curesWin?: boolean;
}

export type Adviser<V extends OutbreakView = OutbreakView> = (look: Look<V>) => Advice;

/** Lists are joined. The most cures that any adviser wants are wanted. */
export function combine(all: readonly Advice[]): Required<Advice> {
  const wanted = all.flatMap(({ curesWanted }) => curesWanted ?? []);
  return {
    errands: all.flatMap(({ errands = [] }) => errands),
    pulls: all.flatMap(({ pulls = [] }) => pulls),
    cases: all.flatMap(({ cases = [] }) => cases),
    outbreaks: all.flatMap(({ outbreaks = [] }) => outbreaks),
    labs: all.flatMap(({ labs = [] }) => labs),
    cards: all.flatMap(({ cards = [] }) => cards),
    eradications: all.flatMap(({ eradications = [] }) => eradications),
    cures: all.flatMap(({ cures = [] }) => cures),
    curesWanted: wanted.length > 0 ? Math.max(...wanted) : 4,
    curesWin: all.some(({ curesWin }) => curesWin),
  };
}
