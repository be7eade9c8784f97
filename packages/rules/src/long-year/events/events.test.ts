import { describe, expect, test } from "vitest";
import { RIME } from "../../testing/rapid-response.ts";
import { seated, table } from "../testing/table.ts";

const holding = (event: string, position = {}) => table({ seats: seated("atlanta", event), ...position });
const onKyiv = (event: string, position = {}) =>
  table({ seats: seated("atlanta", "kyiv"), ...position }, { standingEvents: { kyiv: event } });

describe("funded events", () => {
  test("a double shift gives two actions, and only in an action phase", () => {
    holding("double-shift").do("play", { event: "double-shift" }).expect({ actionsLeft: 6 });
    table({ seats: seated("atlanta", "double-shift", ...RIME.slice(0, 6)) })
      .do("end-turn")
      .refuses("no-effect", "play", { event: "double-shift" });
  });

  test("house calls remove two cases, each of the strain with the most", () => {
    holding("house-calls", { cases: { kyiv: { ember: 1, rime: 3 } } })
      .refuses("no-effect", "play", { event: "house-calls", city: "dakar" })
      .do("play", { event: "house-calls", city: "kyiv" })
      .expect({ "cases.kyiv": { ember: 1, rime: 1 } });
  });

  test("an open letter lowers panic, which opens the airport again", () => {
    table({ panic: { kyiv: 2 }, seats: seated("atlanta", "open-letter", "kyiv") })
      .do("play", { event: "open-letter", city: "kyiv" })
      .do("direct-flight", { to: "kyiv" })
      .expect({ "panic.kyiv": 1 });
  });

  test("a cordon keeps every case out", () => {
    holding("cordon")
      .do("play", { event: "cordon", city: "sapporo" })
      .do("end-turn")
      .expect({ "cases.sapporo": null, "cases.busan.sloe": 1 });
  });

  test("lost property recovers a city card, and no event", () => {
    holding("lost-property", { playerDiscard: ["curfew", "kyiv"] })
      .refuses("not-in-discard", "play", { event: "lost-property", card: "curfew" })
      .do("play", { event: "lost-property", card: "kyiv" })
      .expect({ "seats.0.hand": ["kyiv"] });
  });

  test("a mail sack takes a card anywhere, under the hand limit", () => {
    table({ seats: [{ hand: ["mail-sack", "dakar"] }, { city: "suva", hand: RIME.slice(0, 7) }] })
      .do("play", { event: "mail-sack", card: "dakar", with: 1 })
      .expect({ "seats.1.hand.length": 8, waitingFor: { kind: "discard", seat: 1 } });
  });

  test("a soap drive takes one case from each city with three of a strain", () => {
    holding("soap-drive", {
      cases: { kyiv: { rime: 3 }, dakar: { ochre: 3 }, lisbon: { rime: 2, ember: 2 } },
    })
      .do("play", { event: "soap-drive" })
      .expect({ "cases.kyiv.rime": 2, "cases.dakar.ochre": 2, "cases.lisbon": { rime: 2, ember: 2 } });
  });

  test("a lull spares one card in each of three infect steps", () => {
    const game = holding("lull", { playerDeck: RIME }).do("play", { event: "lull" });
    const drawn = [1, 2, 3, 4].map(() => game.do("end-turn").state.infectionDiscard.length);
    expect(drawn).toEqual([1, 2, 3, 5]);
  });
});

describe("standing events", () => {
  test("L14: the card is used as the city or as the event, never both", () => {
    onKyiv("spare-hour")
      .do("play", { event: "kyiv" })
      .refuses("card-not-held", "direct-flight", { to: "kyiv" })
      .expect({ actionsLeft: 5 });
    onKyiv("spare-hour")
      .do("direct-flight", { to: "kyiv" })
      .refuses("card-not-held", "play", { event: "kyiv" })
      .expect({ actionsLeft: 3 });
  });

  test("L14: stored by the archivist, it is only the event", () => {
    onKyiv("spare-hour", { seats: [{ character: "archivist" }, {}], playerDiscard: ["kyiv"] })
      .do("archive", { card: "kyiv" })
      .refuses("card-not-held", "direct-flight", { to: "kyiv" })
      .do("play", { event: "kyiv" })
      .expect({ actionsLeft: 4, playerDiscard: [], "seats.0.stored": null });
  });

  test.each([
    ["home-remedy", { city: "kyiv" }, { "cases.kyiv": { rime: 2, ember: 1 } }],
    ["spring-clean", {}, { "cases.kyiv": null }],
    ["street-party", {}, { "panic.kyiv": 0 }],
    ["homecoming", { pawn: 1 }, { "seats.1.city": "kyiv" }],
    ["milk-round", { to: "dakar" }, { "seats.0.city": "dakar" }],
    ["school-lab", {}, { labs: ["dakar", "kyiv"] }],
    ["tip-off", {}, { "waitingFor.kind": "arrange" }],
  ])("%s does what its card says", (event, choices, outcome) => {
    onKyiv(event, { cases: { kyiv: { rime: 3, ember: 1 } }, panic: { kyiv: 1 }, labs: ["dakar"] })
      .do("play", { event: "kyiv", ...choices })
      .expect(outcome);
  });

  test("a town watch cordons its own city", () => {
    expect(onKyiv("town-watch").do("play", { event: "kyiv" }).state.pieces.cordon).toEqual(["kyiv"]);
  });

  test("L7: a school lab cannot stand amid panic", () => {
    onKyiv("school-lab", { panic: { kyiv: 2 } }).refuses("too-much-panic", "play", { event: "kyiv" });
  });
});
