import { expect, test } from "vitest";
import { inquiryTable } from "../testing/inquiry.ts";
import { ALLIED, at, DRAWS } from "../testing/table.ts";

const ESCALATING = ["escalation", "sydney", "escalation", "manila", ...DRAWS.slice(1, 3)];
const LONG_THREATS = ["sydney", "hollandia", "djakarta", "manila", "tokyo", "yakutsk", "lima", "recife"];

function meeting(cities: string[], position = {}, more = {}) {
  return inquiryTable(position, {
    task: { task: "meet", needed: 1, cities },
    prepare: ({ objectives }) => Object.assign(objectives[0], more),
  });
}

function statusOf({ state }): string {
  return state.objectives[0].status;
}

test("P45 on the gentle difficulty a team takes one card fewer", () => {
  const cards = ALLIED.slice(1);
  inquiryTable(at("washington", ...cards)).refuses("too-few-cards", "assemble", { cards });
  inquiryTable(at("washington", ...cards), { difficulty: "gentle" }).do("assemble", { cards });
});

test("P45 on the severe difficulty two more threat cards follow each escalation", () => {
  const revealed = (difficulty) =>
    inquiryTable({ playerDeck: ESCALATING, threatDeck: LONG_THREATS }, { difficulty })
      .do("end-turn")
      .events("threat-card").length;
  expect(revealed("severe") - revealed("standard")).toBe(2);
});

test("P49 a meeting is kept when an action phase ends with a character in each city, and not by passing through", () => {
  const game = meeting(["gander", "washington"]).do("drive", { to: "gander" });
  expect(statusOf(game)).toBe("open");
  expect(statusOf(game.do("end-turn"))).toBe("complete");
  expect(game.state.campaign.annals).toMatchObject([{ kind: "errand-run", city: "gander" }]);
});

test("P49 a city that is listed twice needs two characters", () => {
  expect(statusOf(meeting(["gander", "gander"], at("gander")).do("end-turn"))).toBe("open");
  const both = { seats: [{ city: "gander" }, { city: "gander" }] };
  expect(statusOf(meeting(["gander", "gander"], both).do("end-turn"))).toBe("complete");
});

test("P50 an objective fails at the escalation that it names", () => {
  const game = meeting(["lima"], { playerDeck: ESCALATING, threatDeck: LONG_THREATS }, { byEscalation: 2 });
  expect([statusOf(game.do("end-turn")), statusOf(game.do("end-turn"))]).toEqual(["open", "failed"]);
});

test("P50 a clock runs out when its last turn's actions end, with a warning, unless the meeting is kept then", () => {
  const late = meeting(["gander"], {}, { lastTurn: 2 });
  const isWarned = () => late.preview("end-turn").warnings.some(({ code }) => code === "last-turn");
  expect(isWarned()).toBe(false);
  late.do("end-turn");
  expect(isWarned()).toBe(true);
  expect(statusOf(late.do("end-turn"))).toBe("failed");
  const justInTime = meeting(["gander"], {}, { lastTurn: 2 }).do("end-turn").do("drive", { to: "gander" });
  expect(statusOf(justInTime.do("end-turn"))).toBe("complete");
});

test("P51 a travelling target moves on at each escalation, and stays at its last stop", () => {
  const game = inquiryTable(
    { playerDeck: ESCALATING, threatDeck: LONG_THREATS },
    {
      prepare: ({ objectives }) =>
        Object.assign(objectives[0], { targets: ["norilsk", "norilsk"], itinerary: ["lima"] }),
    },
  );
  game.do("end-turn").expect({ "objectives.0.targets": ["lima", "lima"] });
  expect(game.do("end-turn").events("target-moved")).toMatchObject([{ from: "norilsk", to: "lima" }]);
});

test("the annals keep each incident and each burn, with its city", () => {
  const game = inquiryTable({ seats: [{ city: "sydney", cover: ["burn"] }, {}], agents: { sydney: 3 } });
  expect(game.do("end-turn").state.campaign.annals).toMatchObject([
    { kind: "incident", city: "sydney" },
    { kind: "alias-burned", city: "sydney" },
  ]);
});
