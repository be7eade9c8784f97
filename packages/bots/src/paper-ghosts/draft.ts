import type { CityId, Command } from "@feverline/rules/engine/vocabulary";
import { itemAt } from "../counting/tables.ts";
import { type Goal, type Sketch, without } from "./sketch.ts";
import type { Survey } from "./survey.ts";

/** Gathers the sketches that one more command can lead to. */
export class Draft {
  readonly survey: Survey;
  readonly sketch: Sketch;
  readonly seat: number;
  readonly here: number;
  readonly hand: number[];
  readonly next: Sketch[] = [];

  constructor(survey: Survey, sketch: Sketch) {
    this.survey = survey;
    this.sketch = sketch;
    this.seat = survey.look.seat;
    this.here = itemAt(sketch.pawns, this.seat);
    this.hand = itemAt(sketch.hands, this.seat);
  }

  get atSafehouse(): boolean {
    return this.sketch.safehouses.includes(this.here) || itemAt(this.survey.knacks, this.seat).worksAnywhere;
  }

  id(city: number): CityId {
    return itemAt(this.survey.look.board.ids, city);
  }

  ids(cities: readonly number[]): CityId[] {
    return cities.map((city) => this.id(city));
  }

  /** The hands, once the seat has parted with these cards. */
  spending(...cards: number[]): number[][] {
    return this.sketch.hands.with(this.seat, without(this.hand, ...cards));
  }

  movingTo(city: number): number[] {
    return this.sketch.pawns.with(this.seat, city);
  }

  /** The goals and the gain after a deed of this kind, which is itself worth `gain`. `city` is given where it matters. */
  afterDeed(task: string, gain: number, city?: number, deeds = 1): Pick<Sketch, "goals" | "gained"> {
    const counts = (goal: Goal): boolean =>
      goal.task === task && (city === undefined || goal.venues.includes(city));
    const goals = this.sketch.goals
      .map((goal) => (counts(goal) ? { ...goal, deedsLeft: goal.deedsLeft - deeds } : goal))
      .filter((goal) => goal.task === null || goal.deedsLeft > 0);
    const completed = this.sketch.goals.length - goals.length;
    return { goals, gained: this.sketch.gained + gain + completed * this.survey.weights.objective };
  }

  add(command: Command, changes: Partial<Sketch>, actions = 1): void {
    const { sketch } = this;
    const commands = [...sketch.commands, command];
    this.next.push({ ...sketch, ...changes, commands, actionsLeft: sketch.actionsLeft - actions });
  }
}
