import { botRunners, playOut } from "@feverline/bots/simulation/play-out";
import { CAMPAIGNS } from "@feverline/stories/campaigns";
import { expect, test } from "vitest";
import { Games } from "../matches/games.ts";
import { readCampaign } from "./campaign-file.ts";

test.each(CAMPAIGNS.map((rules) => [rules.id, rules]))(
  "every record that a year of %s leaves can be imported",
  (_game, rules) => {
    const games = new Games();
    let record = rules.start({});
    for (let game = 0; !record.campaign.ending; game++) {
      const setup = {
        seed: `export/${game}`,
        runners: botRunners(2 + (game % 3)),
        options: { record },
        undo: false,
      };
      const { state } = rules.engine.setup(setup);
      playOut(rules.engine, state, "random", setup.seed);
      record = rules.close(record, state, { date: "2031-03-04T05:06:07.000Z", people: ["Ann"] });
      const { concealed: _concealed, ...portable } = JSON.parse(JSON.stringify(record));
      const content = { name: "A year", host: "Ann", options: {}, record: portable };
      expect(readCampaign(games, content).record).toMatchObject(portable);
    }
  },
);
