import { describe, expect, test } from "vitest";
import { openRecord } from "./campaign.ts";
import { recordView } from "./record.ts";
import { card, Group, person, toyStory } from "./testing/toy.ts";

const place = ({ record: { campaign } }) => [campaign.month, campaign.attempt];

describe("the calendar", () => {
  test("C1: a month is tried at most twice", () => {
    const group = new Group();
    expect(place(group.play("lose"))).toEqual([1, 2]);
    expect(place(group.play("lose"))).toEqual([2, 1]);
    expect(place(group.play("win"))).toEqual([3, 1]);
  });

  test.each([
    ["win", 12],
    ["lose", 24],
  ])("C1: a year in which the group can only %s has %i games, and then no more", (ending, games) => {
    const group = new Group().play(...Array(games - 1).fill(ending));
    expect(group.record.campaign.ending).toBeNull();
    expect(group.play(ending).record.campaign.ending.id).toBe("the-end");
    expect(() => group.sit()).toThrow("year is over");
  });

  test("C2: marks and written names last, and pawns and counters start afresh", () => {
    const group = new Group().goOn("character").choose(["bo"], { text: "  Bo\nthe Bold " }).goOn();
    group.do(0, { do: "drive", to: "halifax" }).play("lose");
    expect(group.state).toMatchObject({ stickers: ["red"], turn: 0, seats: [{ city: "atlanta" }, {}] });
    expect(group.state.campaign.roster[1].name).toBe("Bo the Bold");
  });

  test("C8: the calendar has each game's date, people, characters, result and funding", () => {
    const { calendar } = new Group().play("lose", "win").record;
    const shared = {
      kind: "game",
      date: "2031-03-04",
      people: ["person 0", "person 1"],
      characters: ["ANA", "BO"],
    };
    expect(calendar).toMatchObject([
      { ...shared, month: 1, attempt: 1, outcome: "lost", funding: 2 },
      { ...shared, month: 1, attempt: 2, outcome: "won", funding: 4 },
    ]);
  });

  test("C8: the final score picks the epilogue", () => {
    const best = card("best", { when: { condition: "score", atLeast: 23 }, text: "{score} points" });
    const story = toyStory({ endings: [best, card("rest")] });
    const { record } = new Group(story).play(...Array(12).fill("win"));
    expect(record.campaign.ending).toMatchObject({ id: "best", score: 12 + 11 });
    expect(record.journal.at(-1)).toMatchObject({ kind: "epilogue", text: "23 points" });
    const hard = toyStory({
      endings: [{ ...best, when: { condition: "score", atLeast: 24 } }, card("rest")],
    });
    expect(new Group(hard).play(...Array(12).fill("win")).record.campaign.ending.id).toBe("rest");
  });

  test("C9: the group may correct its funding within the range, and the calendar shows it", () => {
    const group = new Group().play("win");
    const tooMuch = { do: "propose", prompt: group.prompt.id, picks: ["correct-funding"], details: ["6"] };
    expect(group.try(0, tooMuch)).toBe("missing-detail");
    group.choose(["correct-funding"], { details: ["3"] }).play("win");
    expect(group.record.calendar.slice(1)).toMatchObject([
      { kind: "correction", month: 2, from: 1, to: 3 },
      { kind: "game", funding: 3 },
    ]);
  });

  test("C10: a conceded game is lost with its objectives failed, and its marks stay", () => {
    const story = toyStory({
      deck: [card("mark", { effects: [{ effect: "stick", sticker: "gold" }] })],
      month: { 1: { objectives: [{ id: "goal", title: "", text: "", goal: null, failed: card("failed") }] } },
    });
    const group = new Group(story).goOn().server({ do: "concede" }).close();
    expect(group.record.campaign.results).toEqual([
      { outcome: "lost", reason: "conceded", month: 1, attempt: 1, completed: [], cast: ["ana", "bo"] },
    ]);
    expect(group.told).toContain("failed");
    expect(group.record.marks.stickers).toContain("gold");
  });

  test("C10: a result is applied exactly once", () => {
    const group = new Group().goOn().do(0, { do: "lose" });
    expect(group.try(-1, { do: "concede" })).toBe("game-over");
    expect(() => group.rules.close(group.record, group.state, { date: "", people: [] })).toThrow();
    group.close();
    expect(group.record.campaign.funding).toBe(4);
    expect(() => group.close()).toThrow("not the finished next game");
  });

  test("a game that has not been dealt cannot be conceded", () => {
    expect(new Group().try(-1, { do: "concede" })).toBe("not-begun");
  });

  test("funding stays in its range, and the story learns that it would have overflowed", () => {
    const help = card("help", { opensWhen: { condition: "funding-overflowed" } });
    const group = new Group(toyStory({ files: [help] })).play("lose");
    expect(group.record.campaign).toMatchObject({ funding: 4, files: [] });
    expect(group.play("lose").record.campaign).toMatchObject({ funding: 5, files: ["help"] });
  });

  test("a month's bonus is read after the next deal, and only after a win", () => {
    expect(new Group().play("win").goOn().told).toEqual(["briefing-2", "bonus-1"]);
    expect(new Group().play("lose", "lose").goOn().told).toEqual(["briefing-2"]);
    expect(new Group().play("win", "lose").goOn().told).toEqual(["briefing-2"]);
  });
});

describe("preparation", () => {
  test("C6: the briefing comes first, then a character each, then as many events as the funding", () => {
    const group = new Group();
    expect(group.prompt.card.id).toBe("briefing-1");
    group.goOn("character").choose(["cy"]);
    expect(group.prompt).toMatchObject({ seats: [1], options: [{ id: "ana" }, { id: "bo" }] });
    group.choose(["ana"]);
    expect(group.try(0, { do: "propose", prompt: group.prompt.id, picks: ["rain"] })).toBe("wrong-count");
    expect(group.try(0, { do: "propose", prompt: group.prompt.id, picks: ["rain", "rain"] })).toBe(
      "wrong-count",
    );
    group.choose(["snow", "rain"]);
    expect(group.state).toMatchObject({ phase: "actions", campaign: { funded: ["snow", "rain"] } });
    expect(group.state.seats.map(({ character }) => character)).toEqual(["cy", "ana"]);
  });

  test("C6: who attends may change, and a seat with no character left plays without one", () => {
    const group = new Group()
      .play("win")
      .sit([person(5), person(6), person(7), person(8)])
      .goOn();
    expect(group.state.seats.map(({ character }) => character)).toEqual(["ana", "bo", "cy", null]);
  });
});

describe("a stored record", () => {
  test("is shown to members without what is concealed", () => {
    const { record } = new Group().play("win");
    expect(JSON.stringify(record)).toContain("under the foil");
    expect(JSON.stringify(recordView(record))).not.toContain("under the foil");
  });

  test("opens unchanged, unless it is from a later release", () => {
    const { record } = new Group().play("win");
    expect(openRecord(record)).toEqual(record);
    expect(() => openRecord({ ...record, format: 99 })).toThrow("format 99");
  });
});
