import type { Rng } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";
import type { Viewer } from "../engine/state.ts";
import { boardOf } from "../map/board.ts";
import { imagineOutbreak, outbreakView } from "../outbreak/view.ts";
import type { YearState, YearView } from "./state.ts";

export function yearView(state: YearState, viewer: Viewer, rules: Rules): YearView {
  const view = outbreakView(state, viewer, rules) as YearView;
  view.panic = state.panic;
  view.startingLabs = state.startingLabs;
  view.standingEvents = state.standingEvents;
  view.weaknesses = state.weaknesses;
  view.care = state.care;
  view.scarSites = state.scarSites;
  view.scarCounts = state.scarCounts;
  view.substitutes = state.substitutes;
  view.sheets = state.sheets;
  view.strainNames = state.strainNames;
  view.laterUpgrades = state.laterUpgrades;
  view.settings = state.settings;
  view.lastGame = state.lastGame;
  view.objectives = state.objectives;
  view.required = state.required;
  view.fundedEvents = state.fundedEvents;
  view.pieces = state.pieces;
  view.lines = state.lines;
  view.cargo = state.cargo;
  view.tallies = state.tallies;
  if (state.traces) view.traces = state.traces;
  if (state.calls) view.calls = state.calls;
  if (state.shifts) view.shifts = state.shifts;
  return view;
}

export function imagineYear(view: YearView, rng: Rng): YearState {
  return imagineOutbreak(view, rng, [...boardOf(view).ids, ...view.fundedEvents]) as YearState;
}
