import { expect, test } from "vitest";
import { RIME, table } from "../testing/rapid-response.ts";

const windows = "manual";
const holding = (...hand: string[]) => [{}, { hand }];

/** Ends the turn, and passes each window that opens. */
function windowsOf(game: ReturnType<typeof table>): string[] {
  const opened: string[] = [];
  for (game.do("end-turn"); game.state.prompt?.kind === "window"; game.do("continue"))
    opened.push(game.state.prompt.window);
  return opened;
}

test("R44: the windows come in order, and none follows the last infection card", () => {
  const game = table({
    windows,
    seats: holding("ring-vaccination", "medevac"),
    playerDeck: ["epidemic", "epidemic"],
    epidemics: 1,
  });
  expect(windowsOf(game)).toEqual([
    "mid-epidemic",
    "between-epidemics",
    "mid-epidemic",
    "before-infection",
    "between-infections",
    "between-infections",
  ]);
});

test("R44: mid-epidemic comes after the outbreaks and before the shuffle, for Ring Vaccination only", () => {
  const playerDeck = ["epidemic", "kyiv"];
  table({ windows, seats: holding("ring-vaccination", "curfew"), playerDeck, cases: { suva: { sloe: 1 } } })
    .do("end-turn")
    .expect({ "waitingFor.window": "mid-epidemic", outbreaks: 1, infectionDiscard: ["suva"] })
    .refuses("wrong-window", "play", { seat: 1, event: "curfew" })
    .refuses("waiting", "drive", { to: "halifax" });
  expect(windowsOf(table({ windows, seats: holding("curfew"), playerDeck }))).not.toContain("mid-epidemic");
});

test("R44: an event drawn with an epidemic can be played in its middle", () => {
  table({ windows, playerDeck: ["epidemic", "ring-vaccination"] })
    .do("end-turn")
    .do("play", { event: "ring-vaccination", card: "suva" })
    .expect({ active: 1, outbreaks: 0 });
});

test("R44: before-infection follows the hand limit, and does not open if the step will be skipped", () => {
  table({ windows, seats: [{ hand: RIME.slice(0, 6) }, { hand: ["medevac"] }] })
    .do("end-turn")
    .expect({ "waitingFor.kind": "discard" })
    .do("discard", { card: "kyiv" })
    .expect({ "waitingFor.window": "before-infection" });
  const game = table({ windows, seats: holding("curfew", "medevac") }).do("play", {
    seat: 1,
    event: "curfew",
  });
  expect(windowsOf(game)).toEqual([]);
});

test("R45: a window opens only for something playable in it, held or stored", () => {
  expect(windowsOf(table({ windows, seats: holding("kyiv") }))).toEqual([]);
  expect(windowsOf(table({ windows, seats: holding("ring-vaccination") }))).toEqual(["between-infections"]);
  expect(
    windowsOf(table({ windows, seats: [{}, { character: "archivist", stored: "curfew" }] })),
  ).toHaveLength(2);
});

test("R45: it stays open after an event while something is playable and its own condition holds", () => {
  table({
    windows,
    seats: holding("prefab-lab", "early-warning", "curfew", "medevac"),
    infectionDeck: ["kyiv"],
  })
    .do("end-turn")
    .do("play", { seat: 1, event: "prefab-lab", city: "kyiv" })
    .do("play", { seat: 1, event: "early-warning" })
    .do("arrange", { seat: 1, cards: ["kyiv"] })
    .expect({ "waitingFor.window": "before-infection" })
    .do("play", { seat: 1, event: "curfew" })
    .expect({ waitingFor: null, active: 1, cases: {} });
});

test("R45: key moments are the epidemic's windows, and before-infection after an epidemic or a drawn event", () => {
  const keyWindows = (playerDeck: string[]) => {
    const game = table({ seats: holding("ring-vaccination", "medevac"), playerDeck });
    return windowsOf(game.send(0, "prefer", { windows: "key" }).send(1, "prefer", { windows: "key" }));
  };
  expect(keyWindows(["kyiv", "accra"])).toEqual([]);
  expect(keyWindows(["kyiv", "curfew"])).toEqual(["before-infection"]);
  expect(keyWindows(["epidemic", "epidemic"])).toEqual([
    "mid-epidemic",
    "between-epidemics",
    "mid-epidemic",
    "before-infection",
  ]);
});

test("R45: a seat can ask for one stop, and gets just one", () => {
  const game = table({ seats: holding("medevac") }).send(1, "prefer", { windows: "key", stopOnce: true });
  expect([windowsOf(game), windowsOf(game)]).toEqual([["before-infection"], []]);
});

test("R45: a seat that says never is not waited for, but may play in a window that is open", () => {
  const game = table({ windows, seats: [{ hand: ["curfew"] }, { hand: ["medevac"] }] }).send(0, "prefer", {
    windows: "never",
  });
  expect(game.do("end-turn").state.prompt?.seats).toEqual([1]);
  game.refuses("not-asked", "continue").do("play", { event: "curfew" });
});

test("R45: a window waits for each of its seats; anyone may hold it; a late pass is refused", () => {
  const game = table({ windows, seats: [{ hand: ["curfew"] }, { hand: ["medevac"] }, {}] }).do("end-turn");
  const prompt = game.state.prompt?.id;
  expect(game.send(2, "hold", { on: true }).view(0).prompt).toMatchObject({ held: true });
  game
    .send(0, "continue", { prompt })
    .expect({ "waitingFor.window": "before-infection" })
    .send(1, "continue", { prompt })
    .expect({ "waitingFor.window": "between-infections" })
    .refuses("stale-prompt", "continue", { prompt });
});

test("R45: with private hands a window does not say who it waits for", () => {
  const seen = (second: string, third: string) =>
    table({ windows, hands: "private", seats: [{}, { hand: [second] }, { hand: [third] }] })
      .do("end-turn")
      .report(0);
  expect(seen("curfew", "kyiv").view.prompt).toMatchObject({ kind: "window", seats: [] });
  expect(seen("curfew", "kyiv")).toEqual(seen("kyiv", "medevac"));
});

test("R45: a count runs again when its last holder lets go, and they are named only with open hands", () => {
  const held = (hands) =>
    table({ windows, hands, seats: holding("curfew") })
      .do("end-turn")
      .send(0, "hold", { on: true })
      .send(1, "hold", { on: true });
  const game = held("open").send(0, "hold", { on: false, own: true });
  expect(game.view(0).prompt).toMatchObject({ held: true, holders: [1] });
  expect(game.send(1, "hold", { on: false, own: true }).view(0).prompt).toMatchObject({ held: false });
  expect(held("open").send(0, "hold", { on: false }).view(0).prompt).toMatchObject({ held: false });
  expect(held("private").view(0).prompt).toMatchObject({ held: true, holders: [0] });
  expect(held("private").view("spectator").prompt).toMatchObject({ held: true, holders: [] });
});
