import { weighTurn } from "@feverline/bots/review/weigh";
import { world } from "@feverline/rules/map/world";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { expect, test, vi } from "vitest";
import { dealt, END_TURN, playToTheEnd, TO_HALIFAX } from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { AT_ONCE_FOR_AN_ADDRESS, STARTS_PER_HOUR } from "./reviews.ts";

const site = new Site();
const PATIENT = { timeout: 60_000, interval: 20 };

/** Lost to the cards on the second turn. */
const SHORT = dealt((state) => {
  state.playerDeck = state.playerDeck.filter((card) => card !== "epidemic").slice(0, 2);
  state.piles = [];
});

/** Judges on the test's own thread, and only as many turns as it is allowed. */
function metered(allowed = Number.POSITIVE_INFINITY) {
  const minds = {
    allowed,
    pieces: 0,
    async ponder(_owner, _name, turn) {
      await vi.waitUntil(() => minds.pieces < minds.allowed || minds.isClosed, PATIENT);
      if (minds.isClosed) throw new Error("The server is stopping");
      minds.pieces += 1;
      return weighTurn(turn);
    },
    close: async () => void Object.assign(minds, { isClosed: true }),
  };
  return minds;
}

async function finished(node, options = {}) {
  const { table, ann, ben, sockets } = await site.playing(node, { windowSeconds: 60, ...options });
  await playToTheEnd(sockets);
  return { tableId: table.id, ann, ben };
}

function reviewBy(visitor, tableId) {
  return vi.waitUntil(async () => (await visitor.api("getReview", { tableId })).review, PATIENT);
}

test("a finished game is reviewed on the bots' workers, for anyone who may see its replay, and no sooner", async () => {
  const node = await site.start({ deal: SHORT });
  const { table, ann, ben, sockets } = await site.playing(node, { hands: "private", windowSeconds: 60 });
  const [tableId, stranger] = [table.id, site.stranger(node)];
  await expect(stranger.api("getReview", { tableId })).rejects.toMatchObject({ code: "forbidden" });
  await expect(ann.api("getReview", { tableId })).rejects.toMatchObject({ code: "conflict" });
  for (const command of [TO_HALIFAX, { do: "undo" }, TO_HALIFAX, END_TURN]) await sockets[0].play(0, command);
  await sockets[1].reach(sockets[0].stateId);
  await playToTheEnd(sockets);

  const { turns } = await reviewBy(stranger, tableId);
  expect(turns.map(({ turn, seat }) => [turn, seat])).toEqual([
    [1, 0],
    [2, 1],
  ]);
  await ann.api("removeMember", { tableId, personId: ben.id, ban: true });
  await expect(ben.api("getReview", { tableId })).rejects.toMatchObject({ code: "banned" });
});

test("two who ask at once share one review and its progress, and to ask again costs nothing", async () => {
  const minds = metered(1);
  const { tableId, ann, ben } = await finished(await site.start({ deal: SHORT, minds }));
  await Promise.all([ann, ben].map((visitor) => visitor.api("getReview", { tableId })));
  await expect
    .poll(() => ben.api("getReview", { tableId }), PATIENT)
    .toEqual({ done: 1, total: 2, review: null });
  minds.allowed = Number.POSITIVE_INFINITY;
  expect(await reviewBy(ann, tableId)).toEqual(await reviewBy(ben, tableId));
  expect(minds.pieces).toBe(2);
});

test("a review that a restart cut short is begun again, and every node gives the same one", async () => {
  const first = await site.start({ deal: SHORT, minds: metered(1) });
  const { tableId, ann } = await finished(first);
  await expect.poll(() => ann.api("getReview", { tableId }), PATIENT).toMatchObject({ done: 1 });
  await first.stop();
  const nodes = [await site.start({ minds: metered() }), await site.start({ minds: metered() })];
  const [one, other] = await Promise.all(nodes.map((node) => reviewBy(site.again(node, ann), tableId)));
  expect(one.turns).toHaveLength(2);
  expect(other).toEqual(one);
});

test("one address has only a few reviews under way, and can still follow those", async () => {
  const minds = metered(0);
  const node = await site.start({ deal: SHORT, minds });
  const ids = [];
  while (ids.length <= AT_ONCE_FOR_AN_ADDRESS) ids.push((await finished(node)).tableId);
  const ask = (tableId) => site.stranger(node).api("getReview", { tableId });
  for (const tableId of ids.slice(0, -1)) await ask(tableId);
  await expect(ask(ids.at(-1))).rejects.toMatchObject({ code: "too-many" });
  expect(await ask(ids[0])).toMatchObject({ done: 0, review: null });
  minds.allowed = Number.POSITIVE_INFINITY;
  await reviewBy(site.stranger(node), ids[0]);
  expect((await reviewBy(site.stranger(node), ids.at(-1))).turns).toHaveLength(2);
});

test("a review that fails says so and is tried again when asked, until the address has had its hour's worth", async () => {
  const ponder = vi.fn(() => Promise.reject(new Error("a fault")));
  const node = await site.start({ deal: SHORT, minds: { ...metered(), ponder }, logLevel: "silent" });
  const { tableId, ann } = await finished(node);
  const codes = [];
  while (!codes.includes("too-many"))
    await ann.api("getReview", { tableId }).catch(({ code }) => codes.push(code));
  expect(codes).toEqual([...Array(STARTS_PER_HOUR).fill("internal"), "too-many"]);
});

test("a game that ended before anyone had a turn is refused in words", async () => {
  const deal = (context) => {
    const first = SHORT(context);
    first.state.seats[0].hand.push("suva", "perth", "cebu");
    return rapidResponse.apply(first.state, 0, END_TURN);
  };
  const { table, ann, ben, sockets } = await site.playing(await site.start({ deal, minds: metered() }));
  expect(sockets[0].view.prompt.kind).toBe("discard");
  const tableId = table.id;
  await ann.api("proposeConceding", { tableId });
  const { motion } = await ben.api("getTable", { tableId });
  await ben.api("voteOnMotion", { groupId: tableId, motionId: motion.id, aye: true });
  await sockets[0].until(() => sockets[0].view.result);
  await expect(reviewBy(ann, tableId)).rejects.toThrow("before anyone had a turn");
});

test("a game on a scenario's own map is refused in words", async () => {
  const deal = (context) => {
    const first = SHORT(context);
    first.state.map = structuredClone(world.data);
    return first;
  };
  const { tableId, ann } = await finished(await site.start({ deal, minds: metered() }));
  await expect(reviewBy(ann, tableId)).rejects.toMatchObject({
    message: expect.stringContaining("map of its own"),
  });
});
