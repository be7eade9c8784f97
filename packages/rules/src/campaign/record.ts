import type { GameId, Position, Result, State } from "../engine/state.ts";
import type { CardId, ModuleId, SeatId } from "../engine/vocabulary.ts";
import type { Annal } from "./annals.ts";
import type { Choice } from "./decisions.ts";

export const MONTHS = 12;
export const TRIES_PER_MONTH = 2;

export const MONTH_NAMES: readonly string[] = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
];

/** A character of the campaign's roster (C6). */
export interface RosterEntry {
  id: string;
  name: string;
  retired: boolean;
}

/** An amendment that has been opened, with its page of the rulebook. */
export interface AmendmentPage {
  id: ModuleId;
  letter: string;
  title: string;
  text: string;
  inForce: boolean;
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The letter of an amendment's slot in the rulebook. After Z come AA, AB and so on. */
export function slotLetter(index: number): string {
  return LETTERS.charAt(Math.floor(index / LETTERS.length) - 1) + LETTERS.charAt(index % LETTERS.length);
}

export type ObjectiveStatus = "open" | "complete" | "failed";

export interface GameResult extends Result {
  /** From 1. */
  month: number;
  attempt: number;
  /** The ids of the objectives that were completed. */
  completed: string[];
  /** The roster's ids of those who were dealt in. The first release did not keep this. */
  cast?: string[];
}

export type CardKind =
  "story" | "reversal" | "briefing" | "debrief" | "bonus" | "file" | "crate" | "amendment" | "epilogue";

/** A story card as it was read out, with the group's own names filled in. */
export interface ToldCard {
  id: string;
  kind: CardKind;
  /** A file's or crate's number, or an amendment's letter. */
  label?: string;
  title: string;
  speaker?: string;
  /** Plain text. A blank line starts a paragraph. */
  text: string;
  /** What changes in the game, where the card sets that apart. */
  rule?: string;
  /** For an objective's debrief: how the objective ended. */
  status?: ObjectiveStatus;
  /** The label of the option that the group chose, once it has. */
  chosen?: string;
  /** The character whom an `each` card was read for. */
  subject?: string;
}

export interface ScoreLine {
  label: string;
  points: number;
}

export interface Ending {
  /** `null` between the count and the epilogue. */
  id: string | null;
  score: number;
  lines: ScoreLine[];
}

/** Where a campaign stands. All of it is public, and it holds nothing that is still sealed. */
export interface Campaign {
  /** Read it with `editionOf`: what the first release stored names none. */
  edition?: number;
  /** The game in progress, or in a record the next one. */
  month: number;
  attempt: number;
  funding: number;
  /** The events that funding can buy. */
  events: CardId[];
  /** Those that were picked for this game, or in a record for the last. */
  funded: CardId[];
  roster: RosterEntry[];
  amendments: AmendmentPage[];
  files: string[];
  crates: string[];
  /** The story cards that are held for the months that call for them. */
  reserve: string[];
  /** How many there are in all, opened or not, so that the blank slots can be shown (C5). */
  slots: { amendments: number; files: number; crates: number };
  /** What the story remembers: each decision's chosen option by its card's id, and whatever else it noted. */
  flags: Record<string, string>;
  results: GameResult[];
  /** C11, oldest first. Missing until the first is noted. */
  annals?: Annal[];
  /** The id of the last entry of the story deck that was passed. */
  bookmark: string | null;
  /** Seats whose person is not at the table. The others choose for them (C7). */
  away: SeatId[];
  ending: Ending | null;
}

/** The marks as they were before the last upgrades, so that the group can take those back (C7). */
export interface Checkpoint<W = unknown> {
  marks: W;
  /** What was chosen since. The first release did not keep this. */
  choices?: Choice[];
}

/** What one match adds to the record. Each card is sent as an event, so none of this is in a view. */
export interface RecordAdditions {
  told: ToldCard[];
  corrections: { from: number; to: number }[];
  /** The funding that the game was played with. */
  funding: number;
  characters: string[];
  cast?: string[];
  /** The character whom an `each` card is being read for. */
  subject?: string | null;
  /** The objectives whose debriefs have been read. */
  debriefed: string[];
  checkpoint: Checkpoint | null;
}

export type CalendarEntry =
  | (GameResult & { kind: "game"; date: string; people: string[]; characters: string[]; funding: number })
  | { kind: "correction"; date: string; month: number; attempt: number; from: number; to: number };

/** All that lasts between games (C2). `W` is the game's public marks, and `X` what it keeps concealed. */
export interface CampaignRecord<W = unknown, X = unknown> {
  format: number;
  game: GameId;
  campaign: Campaign;
  marks: W;
  concealed: X;
  checkpoint: Checkpoint<W> | null;
  calendar: CalendarEntry[];
  /** The story so far. `game` indexes `campaign.results`. */
  journal: (ToldCard & { game: number })[];
}

/** What a member of the campaign may be sent. */
export type RecordView<W = unknown> = Pick<
  CampaignRecord<W>,
  "game" | "campaign" | "marks" | "calendar" | "journal"
>;

export function recordView<W>({
  game,
  campaign,
  marks,
  calendar,
  journal,
}: CampaignRecord<W>): RecordView<W> {
  return { game, campaign: { edition: 1, ...campaign }, marks, calendar, journal };
}

declare module "../engine/state.ts" {
  interface Position {
    /** Only in a campaign's match. */
    campaign?: Campaign;
  }
  interface State {
    chronicle?: RecordAdditions;
  }
}

export function campaignOf({ campaign }: Pick<Position, "campaign">): Campaign {
  if (!campaign) throw new Error("This game is not part of a campaign");
  return campaign;
}

export function additionsOf({ chronicle }: State): RecordAdditions {
  if (!chronicle) throw new Error("This game is not part of a campaign");
  return chronicle;
}

/** Whether the game in hand has been entered in the results. */
export function hasVerdict({ month, attempt, results }: Campaign): boolean {
  const last = results.at(-1);
  return last?.month === month && last.attempt === attempt;
}

/** The place in `results` of the game in hand. */
export function gameIndexOf(campaign: Campaign): number {
  return campaign.results.length - (hasVerdict(campaign) ? 1 : 0);
}

export function subjectOf(state: State): string | null {
  return additionsOf(state).subject ?? null;
}

export function rosterEntryOf(position: Position, character: string | null): RosterEntry | undefined {
  return position.campaign?.roster.find(({ id }) => id === character);
}

/** A character who has played so many games has a card of their own in the epilogue. */
export const VETERAN_GAMES = 3;

export function gamesPlayedBy({ results }: Campaign, character: string): number {
  return results.filter(({ cast }) => cast?.includes(character)).length;
}
