import { type Annal, type AnnalKind, recall } from "../../campaign/annals.ts";
import type { Campaign } from "../../campaign/record.ts";
import { CAMPAIGN_MODULE } from "../../campaign/table.ts";
import { hooks } from "../../engine/rules.ts";
import { bringIntoForce } from "../../engine/steps.ts";
import { boardOf } from "../../map/board.ts";
import { QUIET_DRAWS, QUIET_INFECTIONS } from "../../testing/rapid-response.ts";
import { TestTable } from "../../testing/table.ts";
import { longYear } from "../game.ts";
import { longYearStage, type YearScenario } from "../scenario.ts";
import type { YearState } from "../state.ts";
import { blankTraces, type Traces } from "../traces.ts";

/** What a scenario cannot say. `traits` go to seat 0, and the `amendments` set out their pieces. */
type Extras = Partial<YearState> & { amendments?: string[]; traits?: string[] };

type SecondExtras = Omit<Extras, "traces"> & { traces?: Partial<Traces>; annals?: Partial<Annal>[] };

/** Two ordinary seats in Atlanta, and decks that disturb nothing, unless the position says otherwise. */
export function table(
  position: Partial<YearScenario> = {},
  { amendments = [], traits = [], ...facts }: Extras = {},
) {
  const game = new TestTable(longYearStage, {
    game: "long-year",
    playerDeck: QUIET_DRAWS,
    infectionDeck: QUIET_INFECTIONS,
    ...position,
  });
  const now = Object.assign(game.state, facts);
  now.seats[0].traits.push(...traits);
  for (const id of [...amendments, ...traits]) bringIntoForce(now, id);
  const play = {
    now,
    board: boardOf(now),
    rules: longYear.rules(now),
    events: [],
    sealed: false,
    mover: null,
  };
  if (!facts.pieces) for (const hook of hooks(play, "setUp")) hook(play);
  return game;
}

export function seated(city: string, ...hand: string[]) {
  return [{ city, hand }, {}];
}

export const EPIDEMIC_NEXT = ["epidemic", ...QUIET_DRAWS];

/** As `table`, in a second-edition campaign that keeps annals and can put decisions. It tells no story. */
export function secondTable(
  position: Partial<YearScenario> = {},
  { amendments = [], traces = {}, annals = [], ...facts }: SecondExtras = {},
) {
  const roster = ["warden", "courier"].map((id) => ({ id, name: `The ${id}`, retired: false }));
  const noted = annals.map((annal) => ({
    game: 0,
    month: 1,
    turn: 0,
    city: null,
    character: null,
    ...annal,
  }));
  return table(position, {
    ...facts,
    amendments: [CAMPAIGN_MODULE, ...amendments],
    traces: { ...blankTraces(), ...traces },
    campaign: { month: 4, attempt: 1, results: [], roster, away: [], annals: noted } as unknown as Campaign,
  });
}

/** The entries of one kind, without their dates. */
export function noted({ state }: ReturnType<typeof table>, kind: AnnalKind) {
  return recall(state, { kinds: [kind] }).map(({ city, character, about }) => ({ city, character, about }));
}
