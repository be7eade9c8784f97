import { note } from "@feverline/rules/campaign/annals";
import { describe, expect, test } from "vitest";
import { Group } from "../testing/group.ts";
import { VOICES } from "./voices.ts";

const usual = new Group({}, 2);
const records = Array.from({ length: 12 }, (_, index) => usual.reach(index + 1).record);

/** At the table, in a year whose annals have no wrong in them but these. */
function inMonth(month: number, ...annals: [kind: string, city: string][]) {
  const group = Object.assign(new Group({}, 2), { record: structuredClone(records[month - 1]) });
  const { campaign } = group.record;
  for (const annal of campaign.annals) if (annal.kind === "promise-broken") annal.kind = "calmed";
  for (const [kind, city] of annals)
    campaign.annals.push({ kind, city, character: "archivist", game: 1, month: 2, turn: 1 });
  group.sit().goOn().state.calls = [];
  return group;
}

function onTurn(group: Group, turn: number) {
  group.state.turn = turn;
  return group.do({ do: "prefer", stopOnce: false }).goOn();
}

function happen(group: Group, kind, city, about?, seat = 0) {
  note({ now: group.state }, { kind, city, seat, about });
  return group;
}

const cardsOf = ({ state }: Group, id: string) => state.chronicle.told.filter((card) => card.id === id);
const textOf = (group: Group, id: string) => cardsOf(group.goOn(), id)[0]?.text;

describe("a wrong that was put right is not brought up again", () => {
  test.each([
    ["promise-broken", "owned-up", "the fare to Kyiv", "also Kyiv, which was promised"],
    ["promise-broken", "promise-kept", "the fare to Kyiv", "also Kyiv, which was promised"],
    ["walked-out", "promise-kept", "still thinks about Kyiv", "The road out of Kyiv"],
  ])("%s and then %s, in the will and the epilogue", (wrong, amends, codicil, regret) => {
    const told = (month, id, ...annals) => textOf(inMonth(month, ...annals).end("won"), id);
    expect(told(11, "the-will", ["promise-kept", "kyiv"], [wrong, "kyiv"])).toContain(codicil);
    expect(told(11, "the-will", [wrong, "kyiv"], [amends, "kyiv"])).not.toContain(codicil);
    expect(told(12, "afterwards", [wrong, "kyiv"], [amends, "dakar"])).toContain(regret);
    expect(told(12, "afterwards", [wrong, "kyiv"], [amends, "kyiv"])).not.toContain(regret);
  });

  test("a rumour that the second try answered", () => {
    const told = (answered) => {
      const group = inMonth(5, ["rumour-unanswered", "kyiv"], ["rumour-answered", answered]);
      group.state.pieces.rumour = [];
      return textOf(group.end("won"), "something-else-to-talk-about");
    };
    expect(told("dakar")).toContain("Kyiv");
    expect(told("kyiv")).not.toContain("Kyiv");
  });

  test("a broken promise to a city that has come to trust the team, in October's confessions", () => {
    const told = (helpers) => {
      const group = Object.assign(new Group({}, 2), { record: structuredClone(records[9]) });
      for (const annal of group.record.campaign.annals)
        if (annal.kind === "promise-broken") annal.kind = "calmed";
      group.record.campaign.annals.push({
        kind: "promise-broken",
        city: "kyiv",
        character: "archivist",
        game: 1,
        month: 2,
        turn: 1,
      });
      group.record.marks.traces.helpers = helpers;
      return group
        .sit()
        .goOn()
        .state.chronicle.told.find(({ text }) => text.startsWith("February, Kyiv")).text;
    };
    expect(told({})).toContain("they blame");
    expect(told({ kyiv: "Oksana" })).not.toContain("they blame");
  });

  test("a scar that was healed", () => {
    const told = (scars) => {
      const group = happen(inMonth(12), "scarred", "kyiv", "tremor");
      group.state.sheets.archivist = { scars, upgrades: [] };
      return textOf(group.end("won"), "afterwards");
    };
    expect(told(["tremor"])).toContain("The hands never did stop, after Kyiv");
    expect(told([])).not.toContain("hands");
  });
});

test.each([
  ["tremor", 1],
  ["bad-back", 2],
])("every scar is written up after its game, with no card twice: a tremor and a %s", (other, cards) => {
  const group = happen(happen(inMonth(3), "scarred", "kyiv", "tremor"), "scarred", "dakar", other, 1);
  const charts = cardsOf(group.end("won").goOn(), "march-chart").map(({ text }) => text);
  expect(charts).toHaveLength(cards);
  for (const city of ["Kyiv", "Dakar"]) expect(charts.join()).toContain(city);
});

describe("a lab that is gone is remembered", () => {
  test("in November, whether Dr Finch dies during the game or after it", () => {
    const burned = () => inMonth(11, ["lab-lost", "atlanta"]);
    expect(textOf(onTurn(burned(), 8), "ten-past-five")).toContain("burned his lab in February");
    expect(textOf(burned().end("won"), "while-you-were-out")).toContain("burned it");
    expect(textOf(onTurn(inMonth(11, ["lab-lost", "kyiv"]), 8), "ten-past-five")).not.toContain("burned");
  });

  test("in June's flood", () => {
    const group = inMonth(6);
    group.state.labs = [];
    expect(textOf(onTurn(group, 7), "the-drains")).toContain("we have no lab");
  });
});

describe("what a first try achieved is noticed, though it was lost", () => {
  const meet = (group: Group, id: RegExp) => {
    group.state.objectives.find((objective) => id.test(objective.id)).status = "complete";
    return group;
  };

  test("the key, at once", () => {
    const group = happen(onTurn(inMonth(11), 8), "key-housed", "dakar").end("lost");
    expect(textOf(group, "a-nail")).toBeDefined();
    expect(textOf(group.close().sit().end("won"), "a-nail")).toBeUndefined();
  });

  test("Dr Finch's last wish, to his face or at his grave", () => {
    const inTime = onTurn(meet(inMonth(11), /cures/), 8).end("lost");
    expect(textOf(inTime, "ten-past-five")).toContain("Not just cured?");
    expect(textOf(inTime, "november-lost")).not.toContain("cemetery");
    expect(textOf(meet(onTurn(inMonth(11), 8), /cures/).end("lost"), "november-lost")).toContain("cemetery");
  });

  test("the city that October reopened", () => {
    const group = meet(inMonth(10), /runway|road-in/).end("lost");
    expect(textOf(group, "october-lost")).toMatch(/We got .* open/);
    expect(textOf(group.close().sit(), "october")).not.toContain("There is still");
  });

  test("the half of the Walk that it met", () => {
    const group = happen(onTurn(inMonth(8), 6), "crowd-met", "cape-town")
      .end("lost")
      .close();
    group.preferred = ["east"];
    expect(textOf(onTurn(group.sit().goOn(), 6).end("lost"), "the-southern-half")).toContain(
      "We met the first",
    );
  });
});

test("the half of the Walk that was followed arrives, met or not", () => {
  expect(textOf(onTurn(inMonth(8), 6).end("won"), "the-half-we-followed")).toContain("Cape Town");
});

test("in a year of twenty-four games no call is a bare name, and no voice is heard twice", () => {
  const group = new Group({}, 2);
  while (!group.record.campaign.ending) group.play("lost");
  const calls = group.record.journal.flatMap(({ id, text }) =>
    id.endsWith("-calls") ? text.split("\n\n") : [],
  );
  expect(calls.filter((call) => /^\S+( \S+){0,2}\. They want [^.]+\.$/.test(call))).toEqual([]);
  const times = Object.values(VOICES).map((voice) => calls.filter((call) => call.includes(voice)).length);
  expect(Math.max(...times)).toBe(1);
});

test("help for the games to come arrives only while there are some", () => {
  const opens = (...decembers) => {
    const group = inMonth(11).end("won").close();
    const { results } = group.record.campaign;
    for (const result of results.slice(decembers.length - 3)) result.outcome = "lost";
    return group.play(...decembers).record.campaign.crates.includes("the-other-tin");
  };
  expect([opens("lost"), opens("lost", "lost")]).toEqual([true, false]);
});
