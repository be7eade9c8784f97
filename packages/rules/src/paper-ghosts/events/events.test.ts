import { expect, test } from "vitest";
import { ALLIED, at, THREATS, TRACK, table } from "../testing/table.ts";

function holding(event: string, position = {}) {
  return table({ ...at("washington", event), ...position });
}

test.each([
  ["recall-telegram", { city: "lima" }],
  ["official-denial", { city: "lima" }],
  ["misfiled", { card: "lima" }],
  ["left-luggage", { card: "lima" }],
  ["tip-off", {}],
])("P38 %s is neither offered nor accepted where it would do nothing", (event, choices) => {
  const game = holding(event).refuses("no-effect", "play", { event, ...choices });
  expect(game.offers(0, "play")).toEqual([]);
});

test("P38 an event costs no action, on anyone's turn, and is discarded", () => {
  holding("recall-telegram", { active: 1, agents: { lima: 3 } })
    .do("play", { seat: 0, event: "recall-telegram", city: "lima" })
    .expect({ agents: {}, actionsLeft: 4, playerDiscard: ["recall-telegram"] });
});

test("a bank holiday skips one threat step", () => {
  const game = holding("bank-holiday")
    .do("play", { event: "bank-holiday" })
    .do("end-turn")
    .expect({ agents: {} });
  game.do("end-turn").expect({ "threatDiscard.length": 2 });
});

test("a power cut waits for a surveillance step that would cost cover, and skips that one", () => {
  const seats = [{ city: "moscow", cover: TRACK, hand: ["power-cut"] }, {}];
  const game = table({ seats, surveillance: { moscow: 2 } }).do("play", { event: "power-cut" });
  expect(game.do("end-turn").state.skipSurveillance).toBe(true);
  expect(game.do("end-turn").expect({ "seats.0.cover.length": 4 }).state.skipSurveillance).toBe(false);
});

test("overtime gives the active seat two actions, and only in its action phase", () => {
  holding("overtime").do("play", { event: "overtime" }).expect({ actionsLeft: 6 });
  table(at("lima", "overtime", ...ALLIED))
    .do("end-turn")
    .refuses("no-effect", "play", { event: "overtime" });
});

test("a steamed envelope orders the top five threat cards", () => {
  const cards = THREATS.slice(0, 5).reverse();
  holding("steamed-envelope")
    .do("play", { event: "steamed-envelope" })
    .do("arrange", { cards })
    .expect({ threatDeck: [...cards, ...THREATS.slice(5)] });
});

test("misfiled, left luggage and an official denial each move one thing", () => {
  holding("misfiled", { threatDiscard: ["lima"] })
    .do("play", { event: "misfiled", card: "lima" })
    .expect({ coldFile: ["lima"], threatDiscard: [] });
  holding("left-luggage", { playerDiscard: ["lima"] })
    .do("play", { event: "left-luggage", card: "lima" })
    .expect({ "seats.0.hand": ["lima"] });
  holding("official-denial", { incidents: { lima: 2 } })
    .do("play", { event: "official-denial", city: "lima" })
    .expect({ "incidents.lima": 1 });
});

test("a vacant flat is a safehouse anywhere, and an orchestra takes a team anywhere", () => {
  holding("vacant-flat")
    .do("play", { event: "vacant-flat", city: "lima" })
    .expect({ safehouses: ["washington", "lima"] });
  holding("touring-orchestra", { teams: [{ affiliation: "soviet", city: "havana" }] })
    .do("play", { event: "touring-orchestra", option: "soviet", from: "havana", to: "hanoi" })
    .expect({ "teams.0.city": "hanoi" });
});

test("a tip-off rules out a false candidate", () => {
  const objectives = [{ id: "mole", candidates: ["london", "lisbon"], hidden: "london" }];
  const game = holding("tip-off", { objectives })
    .do("play", { event: "tip-off" })
    .refuses("nothing-to-undo", "undo");
  expect(game.view(1).objectives[0].ruledOut).toEqual(["lisbon"]);
});
