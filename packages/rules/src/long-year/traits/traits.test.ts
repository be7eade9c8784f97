import { describe, expect, test } from "vitest";
import { RIME } from "../../testing/rapid-response.ts";
import { seated, table } from "../testing/table.ts";

const bearing = (trait: string, position = {}, extras = {}) =>
  table(position, { traits: [trait], ...extras });
const nextTurn = (trait: string, position = {}) => bearing(trait, { active: 1, ...position }).do("end-turn");
const kyivBreaksOut = { cases: { kyiv: { rime: 3 } }, infectionDeck: ["kyiv", "suva", "perth", "cebu"] };

describe("scars", () => {
  test("a burst eardrum bars charters, and a bad back the shuttle", () => {
    const position = { seats: seated("atlanta", "atlanta"), labs: ["atlanta", "kyiv"] };
    bearing("burst-eardrum", position)
      .refuses("scarred", "charter-flight", { to: "kyiv" })
      .do("shuttle", { to: "kyiv" });
    bearing("bad-back", position)
      .refuses("scarred", "shuttle", { to: "kyiv" })
      .do("charter-flight", { to: "kyiv" });
  });

  test("fever fog lowers the hand limit", () => {
    bearing("fever-fog", { seats: seated("atlanta", ...RIME.slice(0, 5)) })
      .do("end-turn")
      .expect({ "waitingFor.kind": "discard" });
  });

  test("a tremor takes one more card to cure", () => {
    bearing("tremor", { seats: seated("atlanta", ...RIME.slice(0, 6)) })
      .refuses("too-few-cards", "cure", { cards: RIME.slice(0, 5) })
      .do("cure", { cards: RIME.slice(0, 6) });
  });

  test("the sleepless lose an action among three cases, and the heavy-hearted after four outbreaks", () => {
    nextTurn("sleepless", { cases: { atlanta: { rime: 3 } } }).expect({ actionsLeft: 3 });
    nextTurn("sleepless", { cases: { atlanta: { rime: 2, ember: 2 } } }).expect({ actionsLeft: 4 });
    nextTurn("heavy-heart", { outbreaks: 4 }).expect({ actionsLeft: 3 });
    nextTurn("heavy-heart", { outbreaks: 3 }).expect({ actionsLeft: 4 });
  });

  test("the crowd-shy cannot treat at three panic", () => {
    const cases = { atlanta: { ember: 1 } };
    bearing("crowd-shy", { cases, panic: { atlanta: 3 } }).refuses("scarred", "treat", { strain: "ember" });
    bearing("crowd-shy", { cases, panic: { atlanta: 2 } }).do("treat", { strain: "ember" });
  });

  test("a known face pays from three panic, unless the back roads waive every toll", () => {
    const position = { panic: { halifax: 3, winnipeg: 5 }, seats: seated("atlanta", "recife") };
    bearing("known-face", position)
      .refuses("toll-due", "drive", { to: "halifax" })
      .do("drive", { to: "halifax", pay: ["recife"] });
    table(position, { traits: ["back-roads", "known-face"] }).do("drive", { to: "winnipeg" });
  });
});

describe("character upgrades", () => {
  test("a big satchel holds nine cards", () => {
    bearing("big-satchel", { seats: seated("atlanta", ...RIME.slice(0, 7)) })
      .do("end-turn")
      .expect({ waitingFor: null, active: 1 });
  });

  test("a camp bed gives an action in a turn begun at a lab", () => {
    nextTurn("camp-bed").expect({ actionsLeft: 5 });
    nextTurn("camp-bed", { labs: [] }).expect({ actionsLeft: 4 });
  });

  test("quick hands get back the first treatment's action only", () => {
    bearing("quick-hands", { cases: { atlanta: { ember: 3 } } })
      .do("treat", { strain: "ember" })
      .do("treat", { strain: "ember" })
      .expect({ actionsLeft: 3 });
  });

  test("grass strips fly through panic", () => {
    bearing("grass-strips", { panic: { kyiv: 5 }, seats: seated("atlanta", "kyiv") })
      .do("direct-flight", { to: "kyiv" })
      .expect({ "seats.0.city": "kyiv" });
  });

  test("a pocket microscope cures beside a lab, and a notebook with a card fewer of its own strain", () => {
    const cards = RIME.slice(0, 4);
    const traits = ["pocket-microscope", "rime-notebook"];
    table({ seats: seated("halifax", ...cards) }, { traits }).do("cure", { cards });
    table({ seats: seated("lisbon", ...cards) }, { traits }).refuses("no-lab", "cure", { cards });
    bearing("sloe-notebook", { seats: seated("atlanta", ...cards) }).refuses("too-few-cards", "cure", {
      cards,
    });
  });

  test("a scrounger builds without a card where there are no cases", () => {
    bearing("scrounger", { seats: seated("kyiv") }).do("build-lab");
    bearing("scrounger", { ...kyivBreaksOut, seats: seated("kyiv") }).refuses("card-not-held", "build-lab");
  });

  test("a level voice keeps a neighbouring outbreak from raising panic", () => {
    bearing("level-voice", { ...kyivBreaksOut, seats: seated("naples") })
      .do("end-turn")
      .expect({ outbreaks: 1, "panic.kyiv": 0 });
  });

  test("boiled water keeps cases out of the character's own city", () => {
    bearing("boiled-water", { ...kyivBreaksOut, seats: seated("naples") })
      .do("end-turn")
      .expect({ "cases.naples.rime": 0, "cases.tbilisi.rime": 1 });
  });

  test("an oilskin spares the first scar of a game, and no other", () => {
    const game = bearing("oilskin", { ...kyivBreaksOut, seats: seated("kyiv") });
    game.do("end-turn").expect({ outbreaks: 1, "seats.0.scarCount": 0 });
    game.state.infectionDeck.unshift(...game.state.infectionDiscard.splice(0));
    game.do("end-turn").expect({ outbreaks: 2, "seats.0.scarCount": 1 });
  });
});

describe("later characters", () => {
  test("the skipper gets back one drive's action in a turn", () => {
    bearing("skipper")
      .do("drive", { to: "lisbon", via: ["halifax"] })
      .do("drive", { to: "dublin" })
      .expect({ actionsLeft: 2 });
  });

  test("the announcer is trusted with an empty hand, and gets back one piece action", () => {
    const extras = { amendments: ["rumours", "vigils"], pieces: { rumour: ["atlanta"], vigil: ["atlanta"] } };
    bearing("announcer", {}, extras).do("answer-rumour").do("join-vigil").expect({ actionsLeft: 3 });
  });

  test("the mason pays no toll, and no card for a clinic or for rebuilding, but does for a lab", () => {
    const game = bearing("mason", { panic: { halifax: 5 } }, { amendments: ["clinics", "rebuilding"] });
    game.do("drive", { to: "halifax" }).do("build-clinic").do("rebuild").expect({ "panic.halifax": 4 });
    game.do("drive", { to: "lisbon" });
    game.state.actionsLeft = 1;
    game.refuses("card-not-held", "build-lab");
    expect(game.state.pieces.clinic).toEqual(["halifax"]);
  });
});
