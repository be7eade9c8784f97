import { clone } from "@feverline/rules/engine/clone";
import { Group as YearGroup } from "../long-year/testing/group.ts";
import { Group as GhostGroup } from "../paper-ghosts/testing/group.ts";

/** `outcomes` are those of a month's first try, taken in turn. A second try always goes well. */
export const GAMES = [
  { id: "long-year", Group: YearGroup, outcomes: ["won", "lost", "won"] },
  { id: "paper-ghosts", Group: GhostGroup, outcomes: ["clean", "blown", "mixed"] },
];

function outcomeFor({ outcomes }, { month, attempt }) {
  return outcomes[attempt === 1 ? month % outcomes.length : 0];
}

/** A year's record before each game, and its matches at each story decision and at the first of each other kind. */
export function createSampleYear(game, edition: number) {
  const group = new game.Group({}, edition);
  const stored = [];
  const topics = new Set();
  const answer = group.do.bind(group);
  group.do = (...args) => {
    const { topic, card } = group.prompt ?? {};
    if (topic && (card || !topics.has(topic)))
      stored.push(clone({ record: group.record, state: group.state }));
    topics.add(topic);
    return answer(...args);
  };
  while (!group.record.campaign.ending) {
    stored.push(clone({ record: group.record }));
    group.play(outcomeFor(game, group.record.campaign));
  }
  return { story: group.rules.editions[edition - 1].story, stored };
}

/** Plays what was stored to the year's end, and gives the whole journal's cards with what was chosen. */
export function playOn(game, edition: number, { record, state }): string[] {
  const group = Object.assign(new game.Group({}, edition), { record, state });
  if (state) {
    if (!state.result) group.end(outcomeFor(game, record.campaign));
    group.close();
  }
  while (!group.record.campaign.ending) group.play(outcomeFor(game, group.record.campaign));
  const { journal, campaign } = group.record;
  return journal.map(({ game, id, chosen }) => `${game} ${id} ${chosen ? campaign.flags[id] : ""}`);
}
