/** Games as crowded as a year gets: four seats with full hands, in a late month. */
import { boardOf } from "@feverline/rules/map/board";
import { handLimit } from "@feverline/rules/play/hand";
import { Group as YearGroup } from "@feverline/stories/long-year/testing/group";
import { Group as GhostGroup } from "@feverline/stories/paper-ghosts/testing/group";
import { people } from "./rehearsal.ts";

/** The first turn of a month that a group of four has reached by winning, with seat 0 to play. */
function firstTurn(group, month: number) {
  while (group.record.campaign.month < month) group.sit(4).end(group.bestOutcome).close();
  const { state } = group.sit(4).goOn();
  const runners = people(4);
  state.players = state.players.map((player, seat) => ({ ...player, ...runners[seat], windows: "never" }));
  return Object.assign(state, { active: 0, undo: [] });
}

/** Fills each hand to its limit with the longest names that the deck has, and gives seat 0 its own city's card. */
function fillHands(engine, state): void {
  const board = boardOf(state);
  const held = state.seats.flatMap((seat) => seat.hand.splice(0));
  const cities = [...held, ...state.playerDeck].filter((card) => board.byId.has(card));
  const here = state.seats[0].city;
  const longest = cities.filter((card) => card !== here).sort((a, b) => b.length - a.length);
  if (cities.includes(here)) longest.unshift(here);
  const scene = { now: state, board, rules: engine.rules(state) };
  for (const [id, seat] of state.seats.entries()) seat.hand = longest.splice(0, handLimit(scene, id));
  const dealt = state.seats.flatMap(({ hand }) => hand);
  state.playerDeck = [...state.playerDeck, ...held].filter((card) => !dealt.includes(card));
  Object.assign(state, { piles: [{ size: state.playerDeck.length, armed: true }], hands: "open" });
}

export function longYearIn(month: number, edition: number) {
  const group = new YearGroup({}, edition);
  const state = firstTurn(group, month);
  const scars = ["bad-back", "tremor"];
  for (const seat of state.seats) seat.traits = [...new Set([...seat.traits, "oilskin", ...scars])];
  state.modules = [...new Set([...state.modules, "oilskin", ...scars])];
  Object.assign(state, { weaknesses: { ember: ["familiar"] }, skipInfection: true, outbreaks: 6 });
  state.seats[0].city = "dar-es-salaam";
  state.cases["dar-es-salaam"] = { ochre: 3 };
  fillHands(group.rules.engine, state);
  return state;
}

export function paperGhostsIn(month: number, edition: number) {
  const group = new GhostGroup({}, edition);
  const state = firstTurn(group, month);
  state.teams = [{ affiliation: "allied", city: "washington" }];
  state.agents[state.seats[0].city] = 2;
  state.skipThreat = true;
  fillHands(group.rules.engine, state);
  return state;
}
