import { boardOf } from "@feverline/rules/map/board";
import { OUTBREAK_LIMIT, type OutbreakView } from "@feverline/rules/outbreak/state";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import { markerChance } from "@feverline/rules/play/player-deck";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { CHARACTERS } from "@feverline/rules/rapid-response/setup";
import { combine } from "../outbreak/advice.ts";
import { fadesOf, type Outlook, outlookOf, sketchOf, worthOfEvents } from "../outbreak/model/outlook.ts";
import { Prospects } from "../outbreak/model/prospects.ts";
import { forecastFor, Threats } from "../outbreak/model/threats.ts";
import { worthOf } from "../outbreak/value/value.ts";
import {
  SHARES,
  stageOf,
  type Tuning,
  turnsLeftIn,
  WEIGHT_NAMES,
  type WeightName,
  type Weights,
  weightsFor,
} from "../outbreak/weights.ts";

/** The step in a weight's logarithm by which its effect is measured. */
const NUDGE = 0.05;
const NO_ADVICE = combine([]);

/** What the fit needs to know of a position at the end of a turn's actions. */
export interface Observation {
  worth: number;
  /** By weight: how the worth changes with its logarithm. */
  slopes: number[];
  stage: number[];
  /** What bears on winning and no move can change. The bot has no use for it, but the fit must allow for it. */
  background: number[];
}

function backgroundOf(view: OutbreakView): number[] {
  const [, time = 0, seats = 0, danger = 0, cures = 0] = stageOf(view);
  const turns = turnsLeftIn(view);
  const toCome = view.piles.filter(({ armed }) => armed).length;
  const severity = view.epidemics + toCome - 4.5;
  const eradicated = STRAINS.filter((strain) => view.cures[strain] === "eradicated").length;
  const cast = CHARACTERS.map(
    (id) => Number(view.seats.some(({ character }) => character === id)) * (turns / 24),
  );
  return [
    ...[1, time, turns / 12, 1 / (turns + 1), seats, seats * seats, seats * time, seats * cures],
    ...[
      danger,
      view.outbreaks / OUTBREAK_LIMIT,
      danger * time,
      danger * cures,
      cures,
      cures * cures,
      cures * time,
    ],
    ...[severity, severity * time, toCome / 2, markerChance(view), eradicated, ...cast],
  ];
}

const knownNudges = new WeakMap<Weights, Weights[]>();

function nudged(weights: Weights, name: WeightName): Weights {
  const size = weights[name] * Math.exp(NUDGE);
  const changed = { ...weights };
  changed[name] = SHARES.includes(name) ? size / (size + 1 - weights[name]) : size;
  return changed;
}

/** The names of the weights that `use` reads. */
function weightsReadBy(weights: Weights, use: (weights: Weights) => unknown): Set<string | symbol> {
  const read = new Set<string | symbol>();
  use(new Proxy(weights, { get: (target, name) => read.add(name) && target[name as WeightName] }));
  return read;
}

let readBy: Record<"threats" | "prospects" | "fades", Set<string | symbol>> | undefined;

export function observe(view: OutbreakView, tuning: Tuning): Observation {
  const look = { now: view, board: boardOf(view), rules: rapidResponse.rules(view), seat: view.active };
  const weights = weightsFor(tuning, view);
  const outlook = outlookOf(look, NO_ADVICE, [], weights);
  const { geography, clock } = outlook;
  const sketch = sketchOf(outlook, view);
  const future = forecastFor(look, clock.turnsLeft);
  const threats = (using: Weights): Threats => new Threats(look, geography, future, NO_ADVICE, using);
  const prospects = (using: Weights): Prospects => new Prospects(look, geography, clock.turnsLeft, using);
  readBy ??= {
    threats: weightsReadBy(weights, threats),
    prospects: weightsReadBy(weights, prospects),
    fades: weightsReadBy(weights, fadesOf),
  };
  const reads = readBy;
  const nudges = knownNudges.get(weights) ?? WEIGHT_NAMES.map((name) => nudged(weights, name));
  knownNudges.set(weights, nudges);

  const worth = worthOf(outlook, clock, sketch);
  const slopes = WEIGHT_NAMES.map((name, index) => {
    const using = nudges[index] ?? weights;
    const changed: Outlook = { ...outlook };
    changed.weights = using;
    changed.eventWorth = worthOfEvents(outlook.events, clock.turnsLeft, NO_ADVICE, using);
    if (reads.threats.has(name)) changed.threats = threats(using);
    if (reads.prospects.has(name)) changed.prospects = prospects(using);
    if (reads.fades.has(name)) changed.fades = fadesOf(using);
    sketch.memo.forget();
    return (worthOf(changed, clock, sketch) - worth) / Math.expm1(NUDGE);
  });
  return { worth, slopes, stage: stageOf(view), background: backgroundOf(view) };
}
