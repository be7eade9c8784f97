import { expect, test } from "vitest";
import { card, Group, toyStory } from "./testing/toy.ts";

const deck = [
  card("opening"),
  { id: "s1", stop: "moment", when: { condition: "turn", atLeast: 2 } },
  card("twist", { effects: [{ effect: "stick", sticker: "twist" }] }),
  { id: "s2", stop: "game-end" },
  card("evening"),
  { id: "s3", stop: "month-end" },
  card("reckoning"),
  { id: "s4", stop: "month", month: 2 },
  card("february"),
];

test("C3: the deck is read up to a stop, and resumes at the moment that the stop names", () => {
  const group = new Group(toyStory({ deck })).goOn();
  expect(group.told).toEqual(["opening", "briefing-1"]);
  group.do(0, { do: "end-turn" });
  expect(group.prompt.card.id).toBe("twist");
  expect(group.try(1, { do: "drive", to: "halifax" })).toBe("waiting");
  group.goOn().do(1, { do: "win" }).goOn();
  expect(group.told.slice(2)).toEqual(["twist", "won-1", "evening", "reckoning"]);
  expect(group.close().sit().goOn().told).toEqual(["february", "briefing-2", "bonus-1"]);
});

test("C3: a stop that play never reached resumes at the game's end, and a repeated month does not rewind", () => {
  const group = new Group(toyStory({ deck })).goOn().do(0, { do: "lose" }).close();
  expect(group.told).toEqual(["opening", "briefing-1", "lost-1", "twist", "evening"]);
  group.sit().goOn().do(0, { do: "lose" }).close();
  expect(group.told).toEqual(["briefing-1", "lost-1", "reckoning"]);
});

test("C3: a card that the game's end interrupts is still resolved, once", () => {
  const group = new Group(toyStory({ deck })).goOn().do(0, { do: "end-turn" }).server({ do: "concede" });
  expect(group.prompt.card.id).toBe("twist");
  const { marks, journal } = group.close().record;
  expect(marks.stickers).toEqual(["twist", "red"]);
  expect(journal.filter(({ id }) => id === "twist")).toHaveLength(1);
});

test("an objective's debrief is read as soon as it is settled, and cannot be undone", () => {
  const objectives = [{ id: "goal", title: "", text: "", goal: null, complete: card("done") }];
  const group = new Group(toyStory({ month: { 1: { objectives } } })).goOn().do(0, { do: "meet" });
  expect(group.prompt.card).toMatchObject({ id: "done", kind: "debrief" });
  expect(group.goOn().try(0, { do: "undo" })).toBe("nothing-to-undo");
  expect(group.do(0, { do: "win" }).goOn().told).toEqual(["briefing-1", "done", "won-1"]);
});

const sealed = {
  deck: [
    card("post", {
      effects: [
        { effect: "open-file", file: "second" },
        { effect: "open-file", file: "first" },
        { effect: "open-file", file: "second" },
      ],
    }),
    { id: "s1", stop: "month", month: 2 },
    card("law", { effects: [{ effect: "amend", amendment: "masts" }] }),
    { id: "s2", stop: "month", month: 3 },
    card("repeal", {
      effects: [
        { effect: "lapse", amendment: "masts" },
        { effect: "destroy", card: "rain" },
      ],
    }),
  ],
  files: [
    card("first", { text: "So far: {stickers}.", effects: [{ effect: "reserve", card: "spare" }] }),
    card("second", { effects: [{ effect: "stick", sticker: "gold" }] }),
  ],
  crates: [
    card("relief", {
      opensWhen: { condition: "streak", outcomes: ["lost"], count: 2 },
      effects: [
        { effect: "add-character", character: "di", name: "Di" },
        { effect: "add-event", event: "hail" },
      ],
    }),
  ],
  amendments: [
    { id: "ferries", title: "Ferries", text: "The ferry page." },
    { id: "masts", title: "Masts", text: "The mast page." },
  ],
  reserve: [card("spare")],
  month: { 2: { calls: ["spare"] } },
};

test("C4: files open once, in the order listed, each resolved before the next", () => {
  const { journal } = new Group(toyStory(sealed)).play("win").record;
  expect(journal.filter(({ kind }) => kind === "file")).toMatchObject([
    { id: "second", label: "2" },
    { id: "first", label: "1", text: "So far: gold." },
  ]);
});

test("C4: a crate opens by its condition, and what it holds stays", () => {
  const group = new Group(toyStory(sealed)).play("lose", "win", "lose");
  expect(group.record.campaign.crates).toEqual([]);
  const { crates, roster, events } = group.play("lose").record.campaign;
  expect([crates, roster.at(-1).name, events.at(-1)]).toEqual([["relief"], "Di", "hail"]);
});

test("C4: a reserve card is read in the months that call for it, and a destroyed card is gone", () => {
  const group = new Group(toyStory(sealed)).play("win", "lose", "win", "win");
  expect(group.record.journal.filter(({ id }) => id === "spare").map(({ game }) => game)).toEqual([1, 2]);
  expect(group.record.campaign.events).toEqual(["wind", "snow"]);
});

test("C5: a viewer gets no unopened text, an amendment's module only once it is in force, and blank slots", () => {
  const group = new Group(toyStory(sealed)).goOn();
  const sent = () => JSON.stringify([group.rules.engine.view(group.state, { seats: [0] }), group.events]);
  expect(sent()).not.toMatch(/law|masts|mast page|ferries|relief|briefing-2|won-1/);
  expect(group.state.campaign).toMatchObject({
    amendments: [],
    slots: { amendments: 2, files: 2, crates: 1 },
  });
  group.play("win", "lose");
  expect(group.state.modules).toContain("masts");
  expect(group.state.campaign.amendments).toMatchObject([
    { letter: "B", text: "The mast page.", inForce: true },
  ]);
  expect(sent()).not.toMatch(/ferries/);
  expect(group.play("win").goOn().state.modules).not.toContain("masts");
});

test("a decision is remembered, and later cards turn on it", () => {
  const options = [
    { id: "stay", label: "Stay" },
    { id: "go", label: "Go", effects: [{ effect: "funding", by: 1 }] },
    { id: "fly", label: "Fly", when: { condition: "turn", atLeast: 9 } },
  ];
  const after = (is) => card(is, { when: { condition: "flag", flag: "fork", is } });
  const group = new Group(toyStory({ deck: [card("fork", { options }), after("stay"), after("go")] }));
  expect(group.prompt.options.map(({ id }) => id)).toEqual(["stay", "go"]);
  expect(group.choose(["go"]).goOn().told).toEqual(["fork", "go", "briefing-1"]);
  expect(group.state.campaign.funding).toBe(3);
});

test("a name that a player wrote stays text in the story", () => {
  const story = toyStory({
    deck: [{ id: "s", stop: "game-end" }, card("toast", { text: "To {character:ana}!" })],
  });
  const group = new Group(story).goOn("character").choose(["ana"], { text: "{score} $& <b>" }).play("win");
  expect(group.record.journal.at(-1).text).toBe("To {score} $& <b>!");
});
