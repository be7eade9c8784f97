import { describe, expect, test } from "vitest";
import { recall } from "./annals.ts";
import { checkStory } from "./check.ts";
import { card, Group, toyGame, toyStory } from "./testing/toy.ts";

const memories = {
  wave: { kinds: ["waved"] },
  "first-wave": { kinds: ["waved"], pick: "first" },
  haunt: { kinds: ["waved"], pick: "commonest-city" },
  "wave-tonight": { kinds: ["waved"], within: "last-game" },
  "their-wave": { kinds: ["waved"], theirs: true },
};

function wave(group, ...cities) {
  group.goOn();
  for (const city of cities) group.do(group.state.active, { do: "wave", city });
  return group;
}

const groupWith = (month) => new Group(toyStory({ memories, month }));
const textOf = (group, id) => group.record.journal.filter((told) => told.id === id).map(({ text }) => text);

describe("C11: the annals", () => {
  test("keep a moment's game, month, turn, city and character, from game to game", () => {
    const group = wave(wave(groupWith({}).play("lose"), "lisbon").play("win"), "dakar");
    expect(recall(group.state, memories.wave)).toEqual([
      { kind: "waved", game: 1, month: 1, turn: 1, city: "lisbon", character: "ana" },
      { kind: "waved", game: 2, month: 2, turn: 1, city: "dakar", character: "ana" },
    ]);
    const cities = (within) => recall(group.state, { kinds: ["waved"], within }).map(({ city }) => city);
    expect(["this-game", "last-game", "this-month"].map(cities)).toEqual([["dakar"], ["lisbon"], ["dakar"]]);
  });

  test("forget an action that is undone", () => {
    const group = wave(groupWith({}), "lisbon", "dakar").do(0, { do: "undo" });
    expect(recall(group.state, memories.wave).map(({ city }) => city)).toEqual(["lisbon"]);
    expect(recall(group.do(0, { do: "undo" }).state, memories.wave)).toEqual([]);
  });

  test("fill in a card's words", () => {
    const text =
      "{who:wave}, {count:wave} times in {when:wave}: {where:first-wave}, {where:haunt}, {where:wave}.";
    const group = groupWith({ 1: { after: [card("waves", { text })] } });
    wave(group, "lisbon", "dakar", "dakar", "kyiv").play("win");
    expect(textOf(group, "waves")).toEqual(["ANA, four times in January: Lisbon, Dakar, Kyiv."]);
  });

  test("a card, passage, option or objective that speaks of what never happened is left out", () => {
    const options = [
      { id: "return", label: "Back to {where:wave}" },
      { id: "stay", label: "Stay" },
    ];
    const passages = ["Always.", "In {where:wave}.", ["Lately in {where:wave-tonight}.", "Nowhere."]];
    const month = {
      before: [
        card("untrue", { text: "In {where:wave}.", effects: [{ effect: "stick", sticker: "untrue" }] }),
        card("mixed", { text: "", passages, options }),
      ],
      objectives: [{ id: "again", title: "Again", text: "Wave in {where:wave}.", goal: null }],
    };
    const group = groupWith({ 1: month });
    expect(group.prompt.options.map(({ id }) => id)).toEqual(["stay"]);
    expect(group.goOn().state).toMatchObject({ objectives: [], stickers: [] });
    wave(group, "kyiv").play("lose", "win");
    expect(textOf(group, "untrue")).toEqual(["In Kyiv."]);
    expect(textOf(group, "mixed")).toEqual(["Always.\n\nNowhere.", "Always.\n\nIn Kyiv.\n\nLately in Kyiv."]);
    const choices = group.record.journal.flatMap(({ chosen }) => chosen ?? []);
    expect(choices).toEqual(["Stay", "Back to Kyiv"]);
  });

  test("the epilogue has a card for each character who played three games, from their own year", () => {
    const passages = [["{them} waved in {where:their-wave}.", "{them} never waved."]];
    const epilogue = [card("fate", { text: "", each: "veteran", passages }), card("last-word")];
    const group = wave(new Group(toyStory({ memories, epilogue })), "kyiv").play(...Array(12).fill("win"));
    expect(group.record.journal.filter(({ kind }) => kind === "epilogue").map(({ text }) => text)).toEqual([
      "The text of the-end.",
      "ANA waved in Kyiv.",
      "BO never waved.",
      "The text of last-word.",
    ]);
  });

  test("a story that names a memory it lacks has a fault", () => {
    const story = toyStory({ deck: [card("lost", { passages: ["In {where:nowhere}."] })] });
    expect(checkStory(toyGame, story)).toEqual(['deck > lost: there is no memory "nowhere"']);
  });

  test("an imported record's annals must name its own games and cities", () => {
    const { rules, record } = wave(groupWith({}), "kyiv").play("win");
    expect(rules.adopt(record, "seed").campaign.annals).toHaveLength(1);
    record.campaign.annals[0].city = "atlantis";
    expect(() => rules.adopt(record, "seed")).toThrow("entry 1 of its annals");
  });
});
