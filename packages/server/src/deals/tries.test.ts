import { awaited } from "@feverline/rules/engine/game";
import { world } from "@feverline/rules/map/world";
import { expect, test } from "vitest";
import { exportMatch, importMatch } from "../archive/match-file.ts";
import { loadTable } from "../tables/record.ts";
import { IDLE_MINDS } from "../testing/daily.ts";
import { concede, startAlone } from "../testing/finished.ts";
import {
  dealt,
  END_TURN,
  playToTheEnd,
  playUntil,
  storedState,
  TO_HALIFAX,
  WITH_WINDOW,
} from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { momentOf } from "./moments.ts";

const site = new Site();

function cards({ seats, playerDeck, infectionDeck, cases, rng, turn, active, actionsLeft }) {
  return { seats, playerDeck, infectionDeck, cases, rng, turn, active, actionsLeft };
}

async function tryAlone(player, input) {
  const { id } = await player.api("tryFrom", { ...input, alone: true });
  return player.api("startTable", { tableId: id });
}

/** State 1 is after a drive, and state 2 a window after the draw. */
async function finished() {
  const node = await site.start({ deal: WITH_WINDOW });
  const { table, ann, ben, sockets } = await site.playing(node, { pace: "correspondence" });
  await sockets[0].play(0, TO_HALIFAX);
  const afterDrive = await storedState(node, table.id);
  await sockets[0].play(0, END_TURN);
  await sockets[1].reach(2);
  const inWindow = await storedState(node, table.id);
  await playToTheEnd(sockets);
  return { node, tableId: table.id, ann, ben, sockets, afterDrive, inWindow };
}

test("with the same future and the same moves, a game ends as it did", async () => {
  const { node, tableId, ann, afterDrive } = await finished();
  const again = await tryAlone(ann, { tableId, stateID: 1, future: "same" });
  expect(again).toMatchObject({
    status: "playing",
    you: { seats: [0, 1] },
    opening: { turn: 1, future: "same" },
  });
  expect(cards(await storedState(node, again.id))).toEqual(cards(afterDrive));
  const socket = await ann.follow(again);
  expect(socket.view.canUndo).toBe(false);
  await socket.play(1, { do: "prefer", windows: "always" });
  await socket.play(0, { do: "prefer", windows: "never" });
  await playToTheEnd([socket]);
  expect(cards(await storedState(node, again.id))).toEqual(cards(await storedState(node, tableId)));
});

test("a moment with a question open goes on where it stopped, in a try of a try too", async () => {
  const { node, tableId, ann, inWindow } = await finished();
  expect(inWindow.prompt.kind).toBe("window");
  let from = { tableId, stateID: 2 };
  for (let depth = 0; depth < 2; depth++) {
    const again = await tryAlone(ann, { ...from, future: "same" });
    expect(await storedState(node, again.id)).toMatchObject({
      ...cards(inWindow),
      steps: inWindow.steps,
      prompt: { kind: "window", held: true },
    });
    const socket = await ann.follow(again);
    await playUntil([socket], () => socket.view.turn === 2);
    await concede(ann, socket);
    from = { tableId: again.id, stateID: 0 };
  }
});

test("a fresh future has the same board and hands, and other decks each time", async () => {
  const { node, tableId, ann, afterDrive } = await finished();
  const decks = new Set([afterDrive.playerDeck.join()]);
  for (let time = 0; time < 2; time++) {
    const again = await tryAlone(ann, { tableId, stateID: 1, future: "fresh" });
    const state = await storedState(node, again.id);
    expect(state).toMatchObject({ seats: afterDrive.seats, cases: afterDrive.cases });
    decks.add(state.playerDeck.join());
  }
  expect(decks.size).toBe(3);
});

test("a try with others keeps its seats, characters and difficulty, and its rematch is a new game", async () => {
  const { node, tableId, ben } = await finished();
  const table = await ben.api("tryFrom", { tableId, stateID: 1, future: "same" });
  const at = { tableId: table.id };
  expect(table.seats).toMatchObject([
    { person: null, character: "sequencer" },
    { person: { name: "Ben" }, character: "courier" },
  ]);
  await expect(ben.api("startTable", at)).rejects.toThrow("all 2 seats");
  await expect(ben.api("updateTable", { ...at, seatCount: 3 })).rejects.toThrow("the game that it repeats");
  await expect(ben.api("updateTable", { ...at, options: { epidemics: 6 } })).rejects.toThrow("repeats");
  await expect(ben.api("chooseCharacter", { ...at, seat: 1, character: "warden" })).rejects.toThrow(
    "characters",
  );
  const swapped = await ben.api("reorderSeats", { ...at, order: [1, 0] });
  expect(swapped.seats[0]).toMatchObject({ person: { name: "Ben" }, character: "sequencer" });
  await concede(ben, await startAlone(ben, swapped));
  expect((await storedState(node, table.id)).seats[0].city).toBe("halifax");
  expect((await ben.api("rematch", at)).opening).toBeNull();
});

test("only a moment before the end of a finished game of Rapid Response can be tried from", async () => {
  const { node, tableId, ann, ben, sockets } = await finished();
  const attempt = (who, id, stateID = 0) => who.api("tryFrom", { tableId: id, stateID, future: "same" });
  await expect(attempt(ann, tableId, sockets[0].stateId)).rejects.toThrow("had ended");
  await expect(attempt(ann, tableId, 5000)).rejects.toThrow("no such moment");
  await expect(attempt(site.stranger(node), tableId)).rejects.toMatchObject({ code: "signed-out" });
  await ann.api("removeMember", { tableId, personId: ben.id, ban: true });
  await expect(attempt(ben, tableId)).rejects.toMatchObject({ code: "banned" });

  const live = await site.playing(node);
  await expect(attempt(live.ann, live.table.id)).rejects.toThrow("not over");
  const campaign = await ann.api("createCampaign", { game: "long-year" });
  const next = await ann.api("joinNextGame", { campaignId: campaign.id });
  await node.services.db.updateTable("tables").set({ status: "over" }).where("id", "=", next.id).execute();
  await expect(attempt(ann, next.id)).rejects.toThrow("only for games of Rapid Response");
});

test("an exported try that opened on a prompt can be tried from that moment after an import", async () => {
  const { node, tableId, ann, inWindow } = await finished();
  const socket = await ann.follow(await tryAlone(ann, { tableId, stateID: 2, future: "same" }));
  await concede(ann, socket);
  const { db, games } = node.services;
  const { content } = JSON.parse(await exportMatch(db, socket.table.id));
  const copy = await db.transaction().execute((trx) => importMatch(trx, games, content));
  const again = await tryAlone(ann, { tableId: copy.id, stateID: 0, future: "same" });
  expect(cards(await storedState(node, again.id))).toEqual(cards(inWindow));
});

test("someone who did not play the game takes a person's seat, though the moment is a bot's turn", async () => {
  const deal = dealt((state) => Object.assign(state, { active: 1 }));
  const node = await site.start({ deal, minds: IDLE_MINDS });
  const [ann, cy] = [await site.person(node, "Ann"), await site.person(node, "Cy")];
  const { id: tableId } = await ann.api("createTable", { game: "rapid-response", seatCount: 2 });
  await concede(ann, await startAlone(ann, await ann.api("seatBot", { tableId, seat: 1, level: "quick" })));
  const { seats } = await cy.api("tryFrom", { tableId, stateID: 0, future: "same" });
  expect(seats).toMatchObject([{ person: { name: "Cy" } }, { bot: "quick" }]);
});

test.each([
  ["the end of its actions", 0],
  ["a window that waited for it alone", 1],
])("a bot does not play on from %s before someone can use their event", async (_moment, stateID) => {
  const deal = dealt((state) => {
    Object.assign(state, { active: 1, actionsLeft: 0 });
    state.playerDeck = [...state.seats.flatMap((seat) => seat.hand.splice(0)), ...state.playerDeck].filter(
      (card) => world.byId.has(card),
    );
    state.seats[0].hand.push("curfew");
    state.seats[1].hand.push("medevac");
    state.players[1].windows = "always";
  });
  const decide = async (_level, { view }) => ({
    command: view.prompt ? { do: "continue" } : END_TURN,
    intent: "",
  });
  const node = await site.start({ deal, minds: { ...IDLE_MINDS, decide } });
  const ann = await site.person(node, "Ann");
  const { id: tableId } = await ann.api("createTable", { game: "rapid-response", seatCount: 2 });
  const first = await startAlone(ann, await ann.api("seatBot", { tableId, seat: 1, level: "quick" }));
  await first.until(() => first.view.turn === 2);
  await concede(ann, first);

  const again = await ann.follow(await tryAlone(ann, { tableId, stateID, future: "same" }));
  await again.until(() => again.view.turn === 2 || awaited(again.view).join() === "0");
  expect(again.view).toMatchObject({ turn: 1, prompt: { window: "before-infection" } });
});

test("a moment within a try's opening window is found, though its players are set up unlike the first game's", async () => {
  const { node, tableId, ann } = await finished();
  const socket = await ann.follow(await tryAlone(ann, { tableId, stateID: 2, future: "same" }));
  await socket.play(1, { do: "hold", on: false });
  await concede(ann, socket);
  const { db } = node.services;
  const moment = await momentOf(db, await loadTable(db, socket.table.id), 1);
  expect(moment.prompt).toMatchObject({ kind: "window", held: false });
});
