import type { Runner, State, View } from "../engine/state.ts";
import type { CampaignRules, Occasion } from "./campaign.ts";
import type { CampaignRecord } from "./record.ts";

/** The same for every game, so that a seed always gives the same record. */
const NO_OCCASION: Occasion = { date: "1970-01-01T00:00:00.000Z", people: [] };

export interface Year<S, W, X, N> {
  seed: string;
  options: N;
  /** Without it, the newest. */
  edition?: number;
  /** Who sits at the table for the game with this index. */
  runners(game: number): Runner[];
  /** Plays a match until its phase is `over`. It may change the state in place. */
  play(state: S, record: CampaignRecord<W, X>): S;
}

/** A whole campaign with no server, undo or clock: for simulations. */
export function playYear<S extends State, V extends View, O, W, X, N>(
  rules: CampaignRules<S, V, O, W, X, N>,
  { seed, options, edition, runners, play }: Year<S, W, X, N>,
): CampaignRecord<W, X> {
  let record = rules.start(options, edition);
  for (let game = 0; !record.campaign.ending; game++) {
    const setup = { seed: `${seed}/${game}`, runners: runners(game), options: { record }, undo: false };
    record = rules.close(record, play(rules.engine.setup(setup).state, record), NO_OCCASION);
  }
  return record;
}
