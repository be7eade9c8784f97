import { expect, test } from "vitest";
import { dealt, END_TURN } from "../testing/play.ts";
import { Site } from "../testing/site.ts";

const site = new Site();

test("R48: over sockets and in the log and history, those without a seat get the same bytes whatever is shown", async () => {
  /** A bot and a stand-in each show one card, and say which. */
  async function watch(place: 0 | 1) {
    const shown = [];
    async function think(_level, { view, seat }) {
      const { hand } = view.seats[seat];
      if (view.prompt) return undefined;
      if (hand.some((card) => view.shown.includes(card))) return { command: END_TURN, intent: "Done." };
      shown.push(hand[place]);
      return { command: { do: "show", cards: [hand[place]] }, intent: `Collecting ${hand[place]}.` };
    }
    const minds = { decide: think, hint: async () => undefined, close: async () => undefined };
    const deal = dealt(({ players }) => {
      for (const player of players) player.windows = "never";
    });
    const node = await site.start({ deal, minds });
    const options = { hands: "private", listed: true, pace: "correspondence" };
    const { table, ann, ben } = await site.pair(node, { seatCount: 3, options });
    const at = { tableId: table.id };
    await ann.api("seatBot", { ...at, seat: 2, level: "quick" });
    await ann.api("startTable", at);
    const [player, stranger, screen] = [await ann.follow(table), site.stranger(node), ann.connect()];
    await ben.api("lendSeat", { ...at, seat: 1, to: null });
    await player.until(() => player.view.players[1].bot);
    await screen.send("sync", table.id, "spectator", null);
    stranger.delta = true;
    const onlookers = [screen, await stranger.follow(table), await ben.follow(table)];

    const card = player.view.seats[0].hand[place];
    await player.play(0, { do: "show", cards: [card] });
    await player.send("signal", table.id, {
      kind: "route",
      seat: 0,
      pawn: 0,
      cities: [["kyiv", "accra"][place]],
    });
    await player.play(0, END_TURN);
    await player.until(() => player.view.turn === 4);
    expect(player.view.shown).toEqual([card, ...shown]);
    expect(player.heard("signal").map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(["route", "intent"]),
    );
    onlookers.push(await stranger.follow(table));
    await Promise.all(onlookers.map((socket) => socket.settle()));

    const ofTheGame = ([name]) => ["sync", "patch", "delta", "signal"].includes(name);
    const sent = [
      onlookers.map(({ received }) => received.filter(ofTheGame)),
      await stranger.api("getLog", at),
      await stranger.api("getHistory", at),
      await ann.api("getLog", { ...at, as: "spectator" }),
    ];
    await expect(stranger.api("getHint", { ...at, seat: 0 })).rejects.toThrow();
    await expect(ben.api("getHint", { ...at, seat: 1 })).rejects.toThrow("not yours");
    await node.stop();
    // Times, the table's id and the numbers that stand for its people differ from table to table.
    const steady = JSON.stringify(sent, (key, value) => (key === "at" || value > 4096 ? undefined : value));
    return { shown: player.view.shown, bytes: steady.replaceAll(table.id, "") };
  }
  const [one, other] = [await watch(0), await watch(1)];
  expect(one.shown.filter((card) => other.shown.includes(card))).toEqual([]);
  expect(one.bytes).toBe(other.bytes);
});
