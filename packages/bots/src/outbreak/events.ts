import type { Engine } from "@feverline/rules/engine/game";
import type { State } from "@feverline/rules/engine/state";
import type { CardId, Command, CommandOf } from "@feverline/rules/engine/vocabulary";
import { nameOf } from "@feverline/rules/map/board";
import { CASES_PER_CITY, type OutbreakView } from "@feverline/rules/outbreak/state";
import { eventOn } from "@feverline/rules/play/event-cards";
import { bestOf, intAt, itemAt } from "../counting/tables.ts";
import type { Plan } from "../strategy.ts";
import { indexOf } from "./model/geography.ts";
import { ANYWHERE, cardIndex } from "./model/goals.ts";
import { type Outlook, sketchOf } from "./model/outlook.ts";
import { NOBODY, type Sketch } from "./model/sketch.ts";
import { makeTrip } from "./turn/moves.ts";
import { cardName, seatName } from "./turn/reasons.ts";
import { chanceOfCase, costOfDraw } from "./value/cases.ts";
import { worthOf } from "./value/value.ts";

/** How many forms of an event that the bot does not know are tried on the engine. */
const MAX_PREDICTIONS = 48;
/** The shares of the coming infect step's cost that a look at the deck saves, after the draw and before it. */
const WARNING_AFTER_DRAW = 0.8;
const WARNING_BEFORE_DRAW = 0.4;
/** The share of a card's cost that taking it out saves, where no epidemic is about to bring it back. */
const VACCINATION_IN_ADVANCE = 0.4;
/** The share of the cost of a city's cases that goes once its card can never come up. */
const DEFUSED_SHARE = 0.5;

/** A city with this many routes is a likely place for a lab. */
const HUB_ROUTES = 5;

export type ViewEngine = Pick<Engine<State, OutbreakView>, "legal" | "check" | "rules" | "predict">;

/** Something that the seat can do for no action, and what the team gains by it. */
export interface Option {
  command: Command;
  gain: number;
  reason: string;
}

export type PlayCommand = CommandOf<"play">;

/** Judges an event whose card has been spent. It may change the sketch, and `worth` is what the sketch cannot show. */
type EventJudge = (
  outlook: Outlook,
  sketch: Sketch,
  command: PlayCommand,
) => { worth: number; reason: string };

function costOfInfectStep(outlook: Outlook, sketch: Sketch): number {
  let cost = 0;
  for (let city = 0; city < outlook.geography.count; city++) {
    const chance = chanceOfCase(outlook, outlook.clock, sketch, city);
    if (chance > 0) cost += chance * costOfDraw(outlook, outlook.clock, sketch, city);
  }
  return cost;
}

const JUDGES: Record<CardId, EventJudge> = {
  curfew: (outlook, sketch) => ({
    worth: costOfInfectStep(outlook, sketch),
    reason: "Skipping a dangerous infect step.",
  }),
  "early-warning": (outlook, sketch) => ({
    worth:
      costOfInfectStep(outlook, sketch) *
      (outlook.look.now.phase === "actions" ? WARNING_BEFORE_DRAW : WARNING_AFTER_DRAW),
    reason: "Looking ahead to put off the worst infections.",
  }),
  "ring-vaccination"(outlook, sketch, { card = "" }) {
    const { board, now } = outlook.look;
    const returning = now.prompt?.kind === "window" && now.prompt.window === "mid-epidemic";
    const city = indexOf(board, card);
    const strain = intAt(outlook.geography.strain, city);
    const defused = DEFUSED_SHARE * outlook.threats.casesCost(city, strain, sketch.cases(city, strain));
    const cost = costOfDraw(outlook, outlook.clock, sketch, city) + defused;
    return {
      worth: cost * (returning ? 1 : VACCINATION_IN_ADVANCE * Number(now.piles.some(({ armed }) => armed))),
      reason: `Taking ${nameOf(board, card)} out of the infection deck.`,
    };
  },
  medevac(outlook, sketch, { pawn = 0, to = "" }) {
    const { board, seat } = outlook.look;
    makeTrip(outlook, sketch, pawn, indexOf(board, to), undefined);
    return {
      worth: 0,
      reason: `Flying ${pawn === seat ? "" : `${seatName(outlook, pawn)} `}to ${nameOf(board, to)}.`,
    };
  },
  "prefab-lab"(outlook, sketch, { city = "", from }) {
    const { board } = outlook.look;
    sketch.buildLab(indexOf(board, city), from === undefined ? NOBODY : indexOf(board, from));
    return { worth: 0, reason: `Putting a lab in ${nameOf(board, city)}.` };
  },
};

/** Spares the judges the many cities where a pawn or a lab would plainly be of no use. */
function worthTrying(
  { look, goals, crew }: Outlook,
  sketch: Sketch,
  { to, city: site }: PlayCommand,
): boolean {
  const id = to ?? site;
  if (id === undefined) return true;
  const city = indexOf(look.board, id);
  if (crew.some(({ seat }) => sketch.pawn(seat) === city)) return true;
  if (site !== undefined) {
    const hub = itemAt(sketch.geography.neighbours, city).length >= HUB_ROUTES && sketch.toLab(city) > 2;
    return hub || goals.labs.some((wish) => wish.city === city);
  }
  const wanted = [...goals.tasks, ...goals.pulls].some((goal) => goal.city === city);
  return wanted || sketch.hasLab(city) || sketch.holder(city) >= 0 || sketch.casesIn(city) >= CASES_PER_CITY;
}

function judged(
  outlook: Outlook,
  sketch: Sketch,
  command: PlayCommand,
  judge: EventJudge,
  before: number,
): Option {
  const mark = sketch.mark();
  sketch.spend(cardIndex(outlook.look.board, outlook.events, command.event));
  const { worth, reason } = judge(outlook, sketch, command);
  const gain = worth + worthOf(outlook, outlook.clock, sketch) - before;
  sketch.rewind(mark);
  return { command, gain, reason };
}

/** For one of the events that have a judge. */
export function eventPlan(outlook: Outlook, sketch: Sketch, command: PlayCommand): Plan {
  const { reason } = judged(outlook, sketch, command, JUDGES[command.event] as EventJudge, 0);
  return { commands: [command], reason };
}

/** An event that the bot does not know is judged by the position that the engine says it leads to. */
function predicted(engine: ViewEngine, outlook: Outlook, command: PlayCommand, before: number): Option[] {
  const { now, seat, board } = outlook.look;
  const after = engine.predict(now, seat, command)?.view;
  if (!after || after.prompt) return [];
  const worth =
    worthOf(outlook, outlook.clock, sketchOf(outlook, after)) + after.actionsLeft - now.actionsLeft;
  const name = cardName(outlook, cardIndex(board, outlook.events, command.event));
  return [{ command, gain: worth - before, reason: `Playing ${name}.` }];
}

/** An even sample that does not depend on chance. */
function sampleOf<T>(items: readonly T[], most: number): T[] {
  const count = Math.min(most, items.length);
  return Array.from({ length: count }, (_, index) =>
    itemAt(items, Math.floor((index * items.length) / count)),
  );
}

function freeErrands(engine: ViewEngine, outlook: Outlook, sketch: Sketch, before: number): Option[] {
  const { now, seat } = outlook.look;
  return outlook.goals.tasks.flatMap(({ errand, city, actions, cards, group }, index) => {
    if (city !== ANYWHERE || actions > 0 || engine.check(now, seat, errand.command)) return [];
    const mark = sketch.mark();
    for (const card of cards) sketch.spend(card);
    sketch.finishErrand(index, group);
    const gain = worthOf(outlook, outlook.clock, sketch) - before;
    sketch.rewind(mark);
    return { command: errand.command, gain, reason: errand.reason };
  });
}

/** The event, or errand that takes no action, by which the team gains most now, even if it gains nothing. */
export function bestEvent(engine: ViewEngine, outlook: Outlook, sketch: Sketch): Option | undefined {
  const { look, clock, crew } = outlook;
  const { hand, stored } = itemAt(look.now.seats, look.seat);
  const holdsEvent = stored !== null || hand.some((card) => eventOn(look, card) !== undefined);
  const before = worthOf(outlook, clock, sketch);
  const options = freeErrands(engine, outlook, sketch, before);
  const unknown: PlayCommand[] = [];
  for (const command of holdsEvent ? engine.legal(look.now, look.seat) : []) {
    if (command.do !== "play" || !itemAt(crew, look.seat).mayAsk(command.pawn ?? NOBODY, "play")) continue;
    const judge = JUDGES[eventOn(look, command.event) ?? command.event];
    if (!judge) unknown.push(command);
    else if (worthTrying(outlook, sketch, command))
      options.push(judged(outlook, sketch, command, judge, before));
  }
  for (const command of sampleOf(unknown, MAX_PREDICTIONS))
    options.push(...predicted(engine, outlook, command, before));
  return bestOf(options, ({ gain }) => gain);
}
