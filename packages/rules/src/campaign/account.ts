import type { View } from "../engine/state.ts";
import type { CityId, GameEvent, SeatId } from "../engine/vocabulary.ts";
import type { ObjectiveStatus } from "./record.ts";

/** The kinds of turning point. Each game adds its own, and a released one is permanent. */
export interface TurningPointKinds {
  /** `about` is a title, for these three. */
  reversal: true;
  "objective-met": true;
  "objective-failed": true;
}

export interface TurningPoint {
  kind: keyof TurningPointKinds;
  turn: number;
  city: CityId | null;
  /** An id of the roster. */
  character: string | null;
  about?: string;
  /** How many of its kind there were in the turn, where they are told as one. */
  count?: number;
}

/** How a finished game went. It is made from what a spectator saw, so it holds nothing hidden. */
export interface Account {
  /** The roster's ids of those who were dealt in. */
  cast: string[];
  /** How much trouble was on the map as the game began, and then after each turn. */
  pressure: number[];
  objectives: { title: string; status: ObjectiveStatus }[];
  points: TurningPoint[];
}

export interface ViewWithObjectives extends View {
  objectives: readonly { id: string; title: string; status: ObjectiveStatus }[];
}

export interface Noticed<V> extends Pick<TurningPoint, "kind" | "about"> {
  city?: CityId;
  /** It stands for the character who began the turn in it. */
  seat?: SeatId;
  /** All of its kind in one turn are told as one, at the first one's city. */
  isCounted?: boolean;
  /** For a deed that can be undone: whether it still stands. */
  holds?(view: V): boolean;
}

/** What one game looks for as it is played. */
export interface Witness<V extends View = ViewWithObjectives> {
  pressure(view: V): number;
  notice(event: GameEvent, view: V): Noticed<V> | undefined;
}

function noticeStory(event: GameEvent, view: ViewWithObjectives): Noticed<ViewWithObjectives> | undefined {
  if (event.type === "story-told" && event.card.kind === "reversal")
    return { kind: "reversal", about: event.card.title };
  if (event.type !== "objective-settled") return undefined;
  const { objective, status } = event;
  const among = ({ objectives }: ViewWithObjectives): ViewWithObjectives["objectives"][number] | undefined =>
    objectives.find(({ id }) => id === objective);
  const about = among(view)?.title;
  if (!about) return undefined;
  const kind = status === "complete" ? "objective-met" : "objective-failed";
  return { kind, about, holds: (later) => among(later)?.status === status };
}

/** Is shown a match one command at a time, as a spectator saw it, and keeps its account. */
export class Onlooker {
  private readonly witness: Witness;
  private readonly pressure: number[] = [];
  private seen: (Pick<Noticed<ViewWithObjectives>, "holds"> & { point: TurningPoint })[] = [];
  private objectives: Account["objectives"] = [];
  private dealtIn: string[] | undefined;
  private seated: (string | null)[] = [];
  private turn = 0;
  private isOver = false;

  constructor(witness: Witness) {
    this.witness = witness;
  }

  see(view: ViewWithObjectives, events: readonly GameEvent[]): void {
    for (const event of events) {
      if (this.isOver) break;
      if (event.type === "turn-started") this.beginTurn(view, event.turn);
      else if (event.type === "game-ended") this.end(view);
      else if (event.type === "undone") this.undo(view);
      else if (this.turn > 0) this.keep(noticeStory(event, view) ?? this.witness.notice(event, view));
    }
    this.objectives = (view.objectives ?? []).map(({ title, status }) => ({ title, status }));
  }

  get account(): Account {
    const points = this.seen
      .map(({ point }) => point)
      // Whatever is still open fails as the game ends, which turned nothing.
      .filter(({ kind, turn }) => kind !== "objective-failed" || turn < this.turn);
    return { cast: this.dealtIn ?? [], pressure: this.pressure, objectives: this.objectives, points };
  }

  private beginTurn(view: ViewWithObjectives, turn: number): void {
    this.turn = turn;
    this.seated = view.seats.map(({ character }) => character);
    this.dealtIn ??= this.seated.flatMap((character) => character ?? []);
    this.pressure.push(this.witness.pressure(view));
  }

  private end(view: ViewWithObjectives): void {
    this.isOver = true;
    if (this.turn > 0) this.pressure.push(this.witness.pressure(view));
  }

  /** An undo does not say what it took back, and never reaches into an earlier turn. */
  private undo(view: ViewWithObjectives): void {
    this.seen = this.seen.filter(({ point, holds }) => point.turn < this.turn || (holds?.(view) ?? true));
  }

  private keep(noticed: Noticed<ViewWithObjectives> | undefined): void {
    if (!noticed) return;
    const { kind, city = null, seat = -1, about, isCounted, holds } = noticed;
    const { turn } = this;
    const first = this.seen.find(({ point }) => point.kind === kind && point.turn === turn)?.point;
    if (isCounted && first) {
      first.count = (first.count ?? 1) + 1;
      return;
    }
    const more = { ...(about !== undefined && { about }), ...(isCounted && { count: 1 }) };
    this.seen.push({ point: { kind, turn, city, character: this.seated[seat] ?? null, ...more }, holds });
  }
}
