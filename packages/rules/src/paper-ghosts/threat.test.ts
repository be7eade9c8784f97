import { expect, test } from "vitest";
import { world1961 } from "./map.ts";
import { ALLIED, at, DRAWS, THREATS, TRACK, table } from "./testing/table.ts";

const ESCALATING = ["escalation", ...DRAWS];

test.each([2, 2, 2, 3, 3, 4].map((level, escalations) => [escalations, level]))(
  "P4 P34 after %i escalations, %i threat cards each add an agent",
  (escalations, level) => {
    const drawn = THREATS.slice(0, level);
    table({ escalations })
      .do("end-turn")
      .expect({ threatDiscard: drawn, agents: Object.fromEntries(drawn.map((city) => [city, 1])) });
  },
);

test("P32 the hand limit comes before an escalation drawn with the card", () => {
  table({ ...at("washington", ...ALLIED, "lima", "cairo"), playerDeck: ESCALATING })
    .do("end-turn")
    .expect({ "waitingFor.kind": "discard", escalations: 0 })
    .do("discard", { card: "lima" })
    .expect({ escalations: 1, "seats.0.hand.length": 7 });
});

test("P33 an escalation fills the bottom card's city, and stacks the discard on top", () => {
  const game = table({
    playerDeck: ESCALATING,
    threatDeck: [...THREATS, "lima"],
    threatDiscard: ["cairo"],
    ...at("gander", "bank-holiday"),
  });
  game
    .do("play", { event: "bank-holiday" })
    .do("end-turn")
    .expect({ agents: { lima: 3 }, incidents: {}, threatDiscard: [] });
  expect(game.state.threatDeck.slice(0, 2).sort()).toEqual(["cairo", "lima"]);
});

test("P33 a city that had any agent has one incident, before the shuffle", () => {
  table({
    playerDeck: ESCALATING,
    threatDeck: [...THREATS, "lima"],
    threatDiscard: ["cairo"],
    agents: { lima: 2 },
    ...at("lima"),
  })
    .do("end-turn")
    .expect({
      "incidents.lima": 1,
      "agents.lima": 3,
      "waitingFor.kind": "discard",
      threatDiscard: ["cairo"],
    });
});

test("P33 two escalations resolve one after the other, with a window between", () => {
  table({ playerDeck: ["escalation", ...ESCALATING], windows: "manual", ...at("gander", "bank-holiday") })
    .do("end-turn")
    .expect({ escalations: 1, "waitingFor.window": "between-epidemics", agents: { petropavlovsk: 3 } })
    .do("continue")
    .expect({ escalations: 2, "waitingFor.window": "before-infection", "agents.yakutsk": 3 });
});

test("P34 a card is discarded after its incidents, so an empty deck is remade without it", () => {
  table({ threatDeck: ["lima"], threatDiscard: ["cairo"], agents: { lima: 3 } })
    .do("end-turn")
    .expect({ coldFile: ["cairo"], "incidents.lima": 2, threatDiscard: ["lima"] });
});

test("P35 an overflow spreads nothing, and costs each character there a cover in seat order", () => {
  const seats = [{ city: "sydney", hand: ["lima"] }, { city: "sydney", hand: ["cairo"] }, { cover: TRACK }];
  table({ seats, active: 1, agents: { sydney: 3 } })
    .do("end-turn")
    .expect({
      "waitingFor.seat": 0,
      agents: { sydney: 3 },
      incidents: { sydney: 1 },
      threatDiscard: [],
      coldFile: [],
    })
    .do("discard", { seat: 0, card: "lima" })
    .expect({ "waitingFor.seat": 1 })
    .do("discard", { seat: 1, card: "cairo" })
    .expect({ "seats.2.cover.length": 4, coldFile: ["petropavlovsk"] });
});

test("P35 a safehouse spares the characters, and not the city", () => {
  table({ seats: [{ city: "sydney", cover: TRACK }, {}], safehouses: ["sydney"], agents: { sydney: 3 } })
    .do("end-turn")
    .expect({ "incidents.sydney": 1, "seats.0.cover.length": 4 });
});

test("P36 a cold card adds no agent of its own, and is in no later shuffle", () => {
  const game = table({ agents: { sydney: 3 }, playerDeck: ["lima", "cairo", "escalation", "tunis"] }).do(
    "end-turn",
  );
  game.expect({ "agents.petropavlovsk": 0, coldFile: ["petropavlovsk"] }).do("end-turn");
  expect([...game.state.threatDeck, ...game.state.threatDiscard]).not.toContain("petropavlovsk");
});

test("P37 the cities that an effect overflows are one wave, until an effect overflows none", () => {
  const incidentEffects = {
    petropavlovsk: { addAgents: ["lima", "cairo", "lima"] },
    yakutsk: { addAgents: ["sydney"] },
    tokyo: { addAgents: ["tunis"] },
  };
  table({ agents: { sydney: 3, lima: 3, cairo: 3 }, incidentEffects })
    .do("end-turn")
    .expect({
      incidents: { sydney: 2, lima: 1, cairo: 1 },
      coldFile: ["petropavlovsk", "yakutsk", "tokyo"],
      "agents.tunis": 1,
    });
});

test("P2 P39 the eighth incident ends the game, and the seventh does not", () => {
  table({ agents: { sydney: 3 }, incidents: { lima: 6 } })
    .do("end-turn")
    .expect({ result: null });
  table({ agents: { sydney: 3 }, incidents: { lima: 7 } })
    .do("end-turn")
    .expect({ "result.reason": "incidents", "incidents.sydney": 0, coldFile: [] });
});

test("P2 P39 the game ends when a 37th agent is needed, and an overflow needs none", () => {
  const full = (count: number) => Object.fromEntries(world1961.ids.slice(0, count).map((city) => [city, 3]));
  table({ agents: { ...full(11), tunis: 1 } })
    .do("end-turn")
    .expect({ result: null });
  table({ agents: { ...full(11), tunis: 2 } })
    .do("end-turn")
    .expect({ "result.reason": "agents", "agents.sydney": 1, "agents.hollandia": 0 });
  table({ agents: full(12), threatDeck: ["anchorage", "gander", ...THREATS] })
    .do("end-turn")
    .expect({ result: null });
});
