import type { CardId } from "@feverline/rules/engine/vocabulary";
import { OUTBREAK_LIMIT, type OutbreakLook, type OutbreakView } from "@feverline/rules/outbreak/state";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import { at, itemAt, tabulate } from "../../counting/tables.ts";
import type { Refused } from "../../table/refusals.ts";
import type { Advice } from "../advice.ts";
import { turnsLeftIn, type Weights } from "../weights.ts";
import { Clock } from "./clock.ts";
import { type Abilities, crewOf } from "./crew.ts";
import { type Geography, geographyOf } from "./geography.ts";
import { type Goals, goalsOf } from "./goals.ts";
import { Prospects } from "./prospects.ts";
import { Sketch, STRAIN_COUNT } from "./sketch.ts";
import { forecastFor, Threats } from "./threats.ts";

/** Longer than any distance or wait that is looked up. */
const POWERS = 160;
const USUAL_EVENT_WORTH = 2.5;
/** Over the game's last turns, keeping an event comes to be worth nothing. */
const EVENT_TURNS = 4;

/** Powers of the weights that fade with each step or turn. */
interface Fades {
  nearness: Float64Array;
  meetingNearness: Float64Array;
  meetingPatience: Float64Array;
  eradicationNearness: Float64Array;
  soon: Float64Array;
}

/** All that a position is judged by. It is worked out once from the view, and holds for a whole search. */
export interface Outlook {
  look: OutbreakLook;
  weights: Weights;
  fades: Fades;
  geography: Geography;
  crew: Abilities[];
  /** The seats with the abilities that change the whole team's reckoning, or -1. */
  courier: number;
  warden: number;
  controller: number;
  archivist: number;
  clock: Clock;
  threats: Threats;
  prospects: Prospects;
  goals: Goals;
  /** The event cards in sight, and the worth of keeping each. */
  events: CardId[];
  eventWorth: Float64Array;
  /** By strain: the factor on the effort towards its cure. */
  cureFactor: Float64Array;
  curesWanted: number;
  curesWin: boolean;
  /** How many more outbreaks the team can survive. */
  spareOutbreaks: number;
}

function powers(base: number): Float64Array {
  const table = new Float64Array(POWERS).fill(1);
  for (let power = 1; power < POWERS; power++) table[power] = base * at(table, power - 1);
  return table;
}

const knownFades = new WeakMap<Weights, Fades>();

export function fadesOf(weights: Weights): Fades {
  const fades = knownFades.get(weights) ?? {
    nearness: powers(weights.nearness),
    meetingNearness: powers(weights.meetingNearness),
    meetingPatience: powers(weights.meetingPatience),
    eradicationNearness: powers(weights.eradicationNearness),
    soon: powers(weights.soon),
  };
  knownFades.set(weights, fades);
  return fades;
}

function eventsInSight({ now, board }: OutbreakLook): CardId[] {
  const cards = [...now.playerDiscard];
  for (const { hand } of now.seats) cards.push(...hand);
  const events = cards.filter((card) => !board.byId.has(card));
  for (const { stored } of now.seats) if (stored !== null) events.push(stored);
  return events;
}

export function worthOfEvents(
  events: readonly CardId[],
  turnsLeft: number,
  advice: Required<Advice>,
  weights: Weights,
): Float64Array {
  const known: Record<CardId, number> = {
    medevac: weights.medevac,
    curfew: weights.curfew,
    "ring-vaccination": weights.ringVaccination,
    "prefab-lab": weights.prefabLab,
    "early-warning": weights.earlyWarning,
  };
  const patience = Math.min(1, Math.max(0, turnsLeft - 1) / EVENT_TURNS);
  return tabulate(events.length, (index) => {
    const card = itemAt(events, index);
    return (
      patience * (advice.cards.find((one) => one.card === card)?.worth ?? known[card] ?? USUAL_EVENT_WORTH)
    );
  });
}

export function outlookOf(
  look: OutbreakLook,
  advice: Required<Advice>,
  refused: readonly Refused[],
  weights: Weights,
): Outlook {
  const view = look.now;
  const turnsLeft = turnsLeftIn(view);
  const geography = geographyOf(look);
  const crew = crewOf(look, refused);
  const events = eventsInSight(look);
  const cureFactor = new Float64Array(STRAIN_COUNT).fill(1);
  for (const { strain, factor } of advice.cures) {
    const index = STRAINS.indexOf(strain);
    cureFactor[index] = at(cureFactor, index) * factor;
  }
  return {
    look,
    weights,
    fades: fadesOf(weights),
    geography,
    crew,
    courier: crew.findIndex(({ givesAnyCity }) => givesAnyCity),
    warden: crew.findIndex(({ guards }) => guards),
    controller: crew.findIndex(({ callsRendezvous }) => callsRendezvous),
    archivist: crew.findIndex(({ archives }) => archives),
    clock: new Clock(crew, view.active, turnsLeft, 0),
    threats: new Threats(look, geography, forecastFor(look, turnsLeft), advice, weights),
    prospects: new Prospects(look, geography, turnsLeft, weights),
    goals: goalsOf(advice, look.board, events),
    events,
    eventWorth: worthOfEvents(events, turnsLeft, advice, weights),
    cureFactor,
    curesWanted: advice.curesWanted,
    curesWin: advice.curesWin,
    spareOutbreaks: OUTBREAK_LIMIT - 1 - view.outbreaks,
  };
}

/** `view` is the outlook's own, or one that a command is predicted to lead to. */
export function sketchOf({ look, geography, events, goals }: Outlook, view: OutbreakView): Sketch {
  return new Sketch(view, look.board, geography, events, goals.tasks.length);
}
