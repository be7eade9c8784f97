import { expect, test } from "vitest";
import { rapidResponse } from "../rapid-response/game.ts";
import { RIME, table } from "../testing/rapid-response.ts";
import { needsConfirming } from "./preview.ts";
import { SERVER } from "./vocabulary.ts";

const codes = ({ warnings }) => warnings.map(({ code }) => code);

test("a move that can be undone says what it costs, and is not asked about", () => {
  const preview = table({ seats: [{ hand: ["kyiv"] }, {}] }).preview("direct-flight", { to: "kyiv" });
  expect(preview).toMatchObject({ actions: 1, spends: ["kyiv"], final: null, warnings: [] });
  expect(needsConfirming(preview)).toBe(false);
});

test("a command that would be refused has no preview", () => {
  expect(table().preview("direct-flight", { to: "kyiv" })).toBeUndefined();
});

test("commands in a row are each judged where the last one left off, and their costs add up", () => {
  const view = table({ seats: [{ hand: ["halifax"] }, {}] }).view(0);
  const drive = { do: "drive", to: "halifax" } as const;
  const charter = { do: "charter-flight", to: "suva" } as const;
  expect(rapidResponse.preview(view, 0, [drive, charter])).toMatchObject({ actions: 2, spends: ["halifax"] });
  expect(rapidResponse.preview(view, 0, [charter, drive])).toBeUndefined();
});

test("R47: the same event is asked about on another's turn, and not on one's own", () => {
  const lab = { event: "prefab-lab", city: "kyiv" };
  const own = table({ seats: [{ hand: ["prefab-lab"] }, {}] }).preview("play", lab);
  const other = table({ seats: [{}, { hand: ["prefab-lab"] }] }).preview("play", { seat: 1, ...lab });
  expect([own.final, needsConfirming(own)]).toEqual([null, false]);
  expect([other.final, needsConfirming(other)]).toEqual(["off-turn", true]);
});

test("R47: a look, a private share, a request and an event in a window are final", () => {
  const look = table({ seats: [{ hand: ["early-warning"] }, {}] });
  expect(look.preview("play", { event: "early-warning" })).toMatchObject({ final: "reveal", after: null });
  const hidden = table({ hands: "private", seats: [{ hand: ["atlanta"] }, {}] });
  expect(hidden.preview("give", { card: "atlanta", with: 1 }).final).toBe("private-share");
  const asking = table({ hands: "private", seats: [{}, { hand: ["kyiv"] }] });
  expect(asking.preview("take", { card: "atlanta", with: 1 })).toMatchObject({
    final: "private-share",
    actions: 1,
  });
  const window = table({ windows: "manual", seats: [{ hand: ["curfew"] }, {}] }).do("end-turn");
  expect(window.preview("play", { event: "curfew" }).final).toBe("play-on");
});

test("the end of a turn is asked about only if actions are left, or it loses the game", () => {
  expect(needsConfirming(table({ actionsLeft: 0 }).preview("end-turn"))).toBe(false);
  expect(codes(table({ actionsLeft: 2 }).preview("end-turn"))).toEqual(["actions-left"]);
  const last = table({ actionsLeft: 0, playerDeck: ["suva"] }).preview("end-turn");
  expect(last.result).toEqual({ outcome: "lost", reason: "cards" });
  expect(codes(last)).toEqual(["deck-empty", "loses"]);
});

test("the last cure says that it wins, and a concession that it loses", () => {
  const cards = RIME.slice(0, 5);
  const cures = { ember: "cured", ochre: "cured", sloe: "cured" } as const;
  const game = table({ seats: [{ hand: cards }, {}], cures });
  expect(game.preview("cure", { cards })).toMatchObject({
    final: "game-end",
    outcomes: ["This wins the game."],
  });
  expect(codes(game.preview("concede", { seat: SERVER }))).toEqual(["loses"]);
});
