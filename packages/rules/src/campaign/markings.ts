/**
 * How the map came by its marks, read from a game's past states. The annals say more, but a first edition keeps
 * none, and a second notes only what its story needs.
 */
import type { State } from "../engine/state.ts";
import type { CityId, Command, GameEvent } from "../engine/vocabulary.ts";
import { campaignOf } from "./record.ts";

/** How much of one kind of lasting mark a city has. */
export interface Tally {
  mark: string;
  city: CityId;
  count: number;
}

/** A change to a tally. All of it is public. */
export interface Marking extends Tally {
  from: number;
  /** `printed`, `story`, `chosen`, `undone`, or one of the game's own. */
  how: string;
  /** For `story`: the card's title. */
  title?: string;
  month: number;
  attempt: number;
  /** 0 before the first turn, and `null` after the last. */
  turn: number | null;
  /** The roster's ids of those at the table, and of those of them who stood in the city. */
  cast: string[];
  there: string[];
}

/** A command, and what it led to. */
export interface Change<S extends State = State> {
  command: Command | null;
  events: readonly GameEvent[];
  state: S;
}

/** What one game's marks are. */
export interface MarkReader<S extends State = State> {
  tallies(state: S): Tally[];
  /** Where the game's own rules made the change. `earlier` is what this game has done to the same mark. */
  how(tally: Tally & { from: number }, change: Change<S>, earlier: readonly Marking[]): string | undefined;
}

function keyOf({ mark, city }: Tally): string {
  return `${mark} ${city}`;
}

function isUndoing({ command, events }: Change): boolean {
  return command?.do === "undo" || events.some(({ type }) => type === "upgrades-taken-back");
}

/** Is shown each state of one game in turn. It keeps nothing of a state, which its caller may change in place. */
export class Surveyor {
  readonly markings: Marking[] = [];
  private readonly reader: MarkReader;
  private tallies: Map<string, Tally> | undefined;
  private pawns: { character: string | null; city: CityId }[] = [];
  private title: string | undefined;
  private wasOver = false;
  /** The calendar turns before the match is closed. */
  private game: Pick<Marking, "month" | "attempt"> | undefined;

  constructor(reader: MarkReader) {
    this.reader = reader;
  }

  see(change: Change): void {
    const { state } = change;
    const { prompt } = state;
    const now = new Map(this.reader.tallies(state).map((tally) => [keyOf(tally), tally]));
    const before = this.tallies ?? (campaignOf(state).results.length === 0 ? new Map<string, Tally>() : now);
    for (const [key, tally] of new Map([...before, ...now])) {
      const [from, count] = [before.get(key)?.count ?? 0, now.get(key)?.count ?? 0];
      if (from !== count) this.note({ ...tally, from, count }, change);
    }
    this.tallies = now;
    this.pawns = state.seats.map(({ character, city }) => ({ character, city }));
    this.title = prompt?.kind === "story" || prompt?.kind === "decision" ? prompt.card?.title : undefined;
    this.wasOver = Boolean(state.result);
    const { month, attempt } = campaignOf(state);
    this.game ??= { month, attempt };
  }

  private howOf(tally: Tally & { from: number }, change: Change): string {
    if (!this.tallies) return "printed";
    if (isUndoing(change)) return "undone";
    const earlier = this.markings.filter((marking) => keyOf(marking) === keyOf(tally));
    const isChosen = this.title === undefined && change.events.some(({ type }) => type === "decided");
    return this.reader.how(tally, change, earlier) ?? (isChosen ? "chosen" : "story");
  }

  private note(tally: Tally & { from: number }, change: Change): void {
    const { month, attempt } = this.game ?? campaignOf(change.state);
    const how = this.howOf(tally, change);
    const turn = this.wasOver ? null : change.state.turn;
    const named = (pawns: typeof this.pawns): string[] => pawns.flatMap(({ character }) => character ?? []);
    this.markings.push({
      ...tally,
      how,
      ...(how === "story" && this.title !== undefined && { title: this.title }),
      month,
      attempt,
      turn,
      cast: named(this.pawns),
      there: turn ? named(this.pawns.filter(({ city }) => city === tally.city)) : [],
    });
  }
}

/** A year's markings, without those that were undone or taken back, even in the next game. */
export function standingMarkings(markings: readonly Marking[]): Marking[] {
  const standing: Marking[] = [];
  for (const marking of markings) {
    if (marking.how !== "undone") {
      standing.push(marking);
      continue;
    }
    const isSame = (other: Marking): boolean => keyOf(other) === keyOf(marking);
    const first = standing.findLastIndex((other) => isSame(other) && other.from === marking.count);
    if (first >= 0) standing.push(...standing.splice(first).filter((other) => !isSame(other)));
  }
  return standing;
}
