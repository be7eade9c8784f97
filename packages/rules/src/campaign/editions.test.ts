import { describe, expect, test } from "vitest";
import { openCampaign } from "./campaign.ts";
import { recordView } from "./record.ts";
import { card, Group, person, toyGame, toyStory } from "./testing/toy.ts";

const options = [{ id: "left", label: "Left" }];
const storyWith = (...deck) => ({ game: toyGame, story: toyStory({ deck }) });
const first = storyWith(card("old"), { id: "feb", stop: "month", month: 2 }, card("fork", { options }));
const second = storyWith(card("new"));

/** The group's record, and its match, are handed to a release that has these editions. */
function upgrade(group, ...editions) {
  return Object.assign(group, { rules: openCampaign(editions) });
}

describe("C13: a campaign keeps its edition", () => {
  test("a new one takes the newest, unless it asks for another", () => {
    const group = upgrade(new Group(), first, second);
    for (const [asked, edition, told] of [
      [undefined, 2, "new"],
      [1, 1, "old"],
    ]) {
      group.record = group.rules.start({}, asked);
      expect(group.sit().told).toEqual([told]);
      expect(group.play("win").record.campaign.edition).toBe(edition);
    }
  });

  test("one that names none is of the first, in a record and in a match", () => {
    const group = new Group(first.story);
    delete group.record.campaign.edition;
    delete group.state.campaign.edition;
    upgrade(group, first, second).play("win").goOn();
    expect(group.told).toEqual(["fork", "briefing-2", "bonus-1"]);
    expect(recordView(group.record).campaign.edition).toBe(1);
  });

  test("one of an edition that this release lacks is refused, and says what is needed", () => {
    const record = openCampaign([first, second]).start({});
    const older = openCampaign([first]);
    const setup = { seed: "", runners: [person(0), person(1)], options: { record } };
    for (const attempt of [
      () => older.start({}, 2),
      () => older.adopt(record, ""),
      () => older.engine.setup(setup),
    ]) {
      expect(attempt).toThrow("no edition 2 of that campaign. A newer release");
    }
  });

  test("a bookmark that the story lacks is an error, and not January again", () => {
    const group = upgrade(new Group(first.story).play("win"), storyWith(card("renamed")));
    expect(() => group.sit()).toThrow('the story card "old"');
    expect(() => group.goOn()).toThrow('the story card "old"');
  });

  test.each([
    ["card", card("renamed", { options }), 'the story card "fork"'],
    ["option", card("fork", { options: [{ id: "renamed", label: "Left" }] }), 'no option "left"'],
  ])(
    "an open decision whose %s the story lacks is an error, and changes nothing",
    (_part, changed, error) => {
      const group = new Group(first.story, [person(0), person(0)]).play("win").goOn("story");
      const before = JSON.stringify(group.state);
      upgrade(group, storyWith(...first.story.deck.with(2, changed)));
      expect(() => group.choose(["left"])).toThrow(error);
      expect(JSON.stringify(group.state)).toBe(before);
    },
  );
});
