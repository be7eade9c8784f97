import { describe, expect, test } from "vitest";
import { sitesOf } from "../pieces.ts";
import { ghost, inquiryTable } from "../testing/inquiry.ts";
import { at, DRAWS, TRACK } from "../testing/table.ts";

const ESCALATING = { playerDeck: ["escalation", ...DRAWS] };

function haunted(ghosts, position = {}, more = {}) {
  return inquiryTable(position, { amendments: ["the-eleven"], ghosts, ...more });
}

function fateOf({ state }): string {
  return state.dossier.inquiry.ghosts[0].fate;
}

test("P52 a ghost is on the map for two months, and again in December if it is still at large", () => {
  const ghosts = [ghost("lagos"), ghost("lima", "lures", { fate: "retired" })];
  const shown = [6, 7, 8, 12].map((month) => sitesOf(haunted(ghosts, {}, { month }).state, "informant"));
  expect(shown).toEqual([["lagos"], ["lagos"], [], ["lagos"]]);
});

describe("P53 a ghost at large bends the threat", () => {
  const under = (mischief, city, position = {}) => haunted([ghost(city, mischief)], position);

  test("crowds: an empty city of its region gets two agents", () => {
    const position = { threatDeck: ["cairo", "tunis", "lima"], agents: { tunis: 1 } };
    expect(under("crowds", "lagos", position).do("end-turn").state.agents).toEqual({ cairo: 2, tunis: 2 });
  });

  test("doubles: its city and those beside it get two", () => {
    const game = under("doubles", "murmansk", { threatDeck: ["helsinki", "moscow"] });
    expect(game.do("end-turn").state.agents).toEqual({ helsinki: 2, moscow: 1 });
  });

  test("lures and haunts: an escalation adds an agent, which can overflow", () => {
    under("lures", "lima", { ...ESCALATING, agents: { lima: 3 } })
      .do("end-turn")
      .expect({ "incidents.lima": 1 });
    under("haunts", "lisbon", ESCALATING)
      .do("end-turn")
      .expect({ "agents.washington": 1, "agents.moscow": 1 });
  });

  test("hastens: one more threat card follows an escalation", () => {
    const cards = (game) => game.do("end-turn").events("threat-card").length;
    expect(cards(under("hastens", "lima", ESCALATING)) - cards(haunted([], ESCALATING))).toBe(1);
  });

  test("pries: an escalation costs the active player a card", () => {
    const { prompt } = under("pries", "manila", ESCALATING).do("end-turn").state;
    expect(prompt).toMatchObject({ kind: "discard", seats: [0], count: 1 });
  });

  test("grounds: no scheduled flight lands in its region", () => {
    under("grounds", "tokyo", at("washington", "london", "tokyo"))
      .refuses("grounded", "scheduled-flight", { to: "tokyo" })
      .do("scheduled-flight", { to: "london" });
  });

  test("watches: the cities beside it count a symbol", () => {
    const game = under("watches", "reykjavik", { seats: [{}, { city: "london", cover: [...TRACK] }] });
    expect(game.do("end-turn").events("cover-lost")).toMatchObject([{ seat: 1, count: 1 }]);
  });

  test("musters and provokes: the game begins with agents beside it, or an incident token on it", () => {
    expect(under("musters", "sydney").state.agents).toEqual({ djakarta: 1, hollandia: 1 });
    expect(under("provokes", "havana").state.incidents).toEqual({ havana: 1 });
  });

  test("echoes: an incident elsewhere brings it an agent", () => {
    under("echoes", "baku", { agents: { sydney: 3 } })
      .do("end-turn")
      .expect({ "agents.baku": 1 });
  });

  test("and stops as soon as it has been called on", () => {
    under("grounds", "tokyo", at("tokyo", "london", "sydney", "manila", "hollandia"))
      .do("call-on", { fate: "retired", cards: ["sydney", "manila"] })
      .do("scheduled-flight", { to: "hollandia" });
  });
});

test("P54 exposing costs a cover and a symbol, and earns a unit of budget", () => {
  const game = haunted([ghost("lagos")], { seats: [{ city: "lagos", cover: [...TRACK] }, {}] });
  expect(game.preview("call-on", { fate: "exposed", cards: [] }).warnings).toMatchObject([
    { code: "ghost-settled" },
  ]);
  const { surveillance, dossier, identities, campaign } = game.do("call-on", {
    fate: "exposed",
    cards: [],
  }).state;
  expect([fateOf(game), surveillance.lagos, dossier.budget]).toEqual(["exposed", 1, 1]);
  expect(identities[0].alias.revealed).toEqual(["blank"]);
  expect(campaign.annals).toMatchObject([{ kind: "ghost-exposed", city: "lagos", about: "LAGOS" }]);
  game.refuses("no-ghost", "call-on", { fate: "exposed", cards: [] });
});

test("P54 retiring takes two cards of its region, marks a safehouse, and can be undone", () => {
  const game = haunted([ghost("lagos")], at("lagos", "cairo", "luanda", "lima"))
    .refuses("wrong-cards", "call-on", { fate: "retired", cards: ["cairo", "lima"] })
    .do("call-on", { fate: "retired", cards: ["cairo", "luanda"] });
  expect([fateOf(game), game.state.dossier.permanent]).toEqual(["retired", ["washington", "lagos"]]);
  game.do("undo");
  expect([fateOf(game), game.state.dossier.permanent]).toEqual(["at-large", ["washington"]]);
});

test("P54 a call is refused in another city, in December, and for a fate that is none of the three", () => {
  const call = { fate: "exposed", cards: [] };
  haunted([ghost("lagos")]).refuses("no-ghost", "call-on", call);
  haunted([ghost("lagos")], at("lagos"), { month: 12 }).refuses("too-late", "call-on", call);
  haunted([ghost("lagos")], at("lagos")).refuses("bad-argument", "call-on", { fate: "seen-off", cards: [] });
});

test("P54 an objective to call on a ghost is not met by exposing it", () => {
  const statusAfter = (fate, cards) =>
    haunted([ghost("lagos")], at("lagos", "cairo", "tunis"), {
      task: { task: "call-on", needed: 1, cities: ["lagos"] },
    }).do("call-on", { fate, cards }).state.objectives[0].status;
  expect([statusAfter("exposed", []), statusAfter("retired", ["cairo", "tunis"])]).toEqual([
    "open",
    "complete",
  ]);
});

test("P55 a ghost that you run averts the first incident in its region, and only that one", () => {
  const position = { ...at("lagos", "lima", "recife", "tunis"), agents: { cairo: 3, luanda: 3 } };
  const game = haunted([ghost("lagos")], { ...position, threatDeck: ["cairo", "luanda", "sydney"] })
    .do("call-on", { fate: "run", cards: ["lima", "recife", "tunis"] })
    .do("end-turn");
  expect(game.state.incidents).toEqual({ luanda: 1 });
  const later = haunted(game.state.dossier.inquiry.ghosts, {}, { month: 10 });
  expect(later.state.tokens).toEqual([{ kind: "our-informant", city: "lagos" }]);
});
