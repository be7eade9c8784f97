import { Surveyor, standingMarkings } from "@feverline/rules/campaign/markings";
import { awaited } from "@feverline/rules/engine/game";
import { yearMarks } from "@feverline/rules/long-year/markings";
import { ghostMarks } from "@feverline/rules/paper-ghosts/year/markings";
import { expect, test } from "vitest";
import { campaignNamed } from "./campaigns.ts";

const RUNNERS = [0, 1].map(() => ({ person: 0, bot: false, host: true }));

/** A year of a group that only wanders in play, and so loses it all, and takes the last thing offered. */
function idleYear(game, edition, reader) {
  const rules = campaignNamed(game);
  const { engine } = rules;
  const markings = [];
  let record = rules.start({}, edition);
  let tallies = [];
  while (!record.campaign.ending) {
    const surveyor = new Surveyor(reader);
    const setup = engine.setup({
      seed: `idle ${markings.length}`,
      runners: RUNNERS,
      options: { record },
      undo: false,
    });
    const { state } = setup;
    surveyor.see({ ...setup, command: null });
    while (state.phase !== "over") {
      const [seat] = awaited(state);
      const legal = engine.legal(engine.view(state, { seats: [seat] }), seat);
      const wanted = ["permanent-safehouse", "counter-surveillance", "starting-lab"];
      const drives = legal.filter((one) => one.do === "drive");
      const command =
        drives[state.turn % drives.length] ??
        legal.find((one) => one.do === "end-turn" || wanted.includes(one.picks?.[0])) ??
        (state.prompt?.topic === "upgrade" ? legal.findLast((one) => one.do === "propose") : legal[0]);
      surveyor.see({ command, events: engine.advance(state, seat, command).events, state });
    }
    tallies = reader.tallies(state);
    markings.push(...surveyor.markings);
    record = rules.close(record, state, { date: "", people: [] });
  }
  return { markings: standingMarkings(markings), tallies };
}

test.each([
  ["long-year", 1, yearMarks, ["panic outbreak", "standing-event chosen", "starting-lab printed"]],
  [
    "paper-ghosts",
    1,
    ghostMarks,
    ["surveillance incident", "surveillance printed", "safehouse chosen", "burn burned"],
  ],
  ["paper-ghosts", 2, ghostMarks, ["surveillance incident", "safehouse chosen"]],
])("every mark of %s, edition %i, has an unbroken history", (game, edition, reader, expected) => {
  const { markings, tallies } = idleYear(game, edition, reader);
  for (const { mark, city, count } of tallies) {
    const own = markings.filter((marking) => marking.mark === mark && marking.city === city);
    expect([...own.map(({ from }) => from), count]).toEqual([0, ...own.map(({ count }) => count)]);
  }
  const kinds = markings.map(({ mark, how }) => `${mark.replace(/\/.*/, "")} ${how}`);
  expect([...new Set(kinds)]).toEqual(expect.arrayContaining(expected));
  expect(markings.filter(({ how, title }) => how === "story" && !title)).toEqual([]);
  expect(
    markings.filter(({ how, turn, cast }) => how === "outbreak" && !(turn > 0 && cast.length === 2)),
  ).toEqual([]);
  expect(markings.filter(({ how, there }) => how === "burned" && there.length === 0)).toEqual([]);
});

test("a marking that was undone or taken back is forgotten, and no other", () => {
  const at = (city, from, count, how) => ({ mark: "panic", city, from, count, how });
  const kept = [at("lima", 0, 1, "outbreak"), at("lima", 1, 2, "outbreak")];
  const other = at("oslo", 0, 1, "outbreak");
  expect(standingMarkings([...kept, at("lima", 2, 1, "calmed"), other, at("lima", 1, 2, "undone")])).toEqual([
    ...kept,
    other,
  ]);
});
