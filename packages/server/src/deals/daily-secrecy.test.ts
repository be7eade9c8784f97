import { expect, test } from "vitest";
import { todaysDeal } from "../tables/daily-deal.ts";
import { aWeekForEachTest, IDLE_MINDS, openDaily, passHours, startDaily } from "../testing/daily.ts";
import { concede, startAlone } from "../testing/finished.ts";
import { storedState } from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { writeCode } from "./codes.ts";

const site = new Site();
aWeekForEachTest();

const UNFINISHED = { code: "daily-unfinished" };

const WAYS_TO_WATCH = {
  socket: (who, table) => who.follow(table),
  log: (who, { id }) => who.api("getLog", { tableId: id }),
  "a spectator's log": (who, { id }) => who.api("getLog", { tableId: id, as: "spectator" }),
  history: (who, { id }) => who.api("getHistory", { tableId: id }),
};

const WAYS_IN = {
  ...WAYS_TO_WATCH,
  replay: (who, { id }) => who.api("getReplay", { tableId: id }),
  review: (who, { id }) => who.api("getReview", { tableId: id }),
  "the same future": (who, { id }) => who.api("tryFrom", { tableId: id, stateID: 0, future: "same" }),
  "a fresh future": (who, { id }) => who.api("tryFrom", { tableId: id, stateID: 0, future: "fresh" }),
  link: (who, { id }) => who.api("getDealLink", { tableId: id }),
};

async function expectShut(ways, who, table) {
  for (const [name, way] of Object.entries(ways))
    await expect(way(who, table), name).rejects.toMatchObject(UNFINISHED);
}

/** Ann has finished today's deal, and Cy has not begun it. */
async function afterAnnsGame() {
  const node = await site.start({ minds: IDLE_MINDS });
  const [ann, cy] = [await site.person(node, "Ann"), await site.person(node, "Cy")];
  const socket = await startDaily(ann);
  await concede(ann, socket);
  return { node, ann, cy, table: socket.table };
}

test("a finished daily game is shut to strangers, to its own guests and to those still playing", async () => {
  const { node, cy, table } = await afterAnnsGame();
  await expectShut(
    { ...WAYS_TO_WATCH, replay: WAYS_IN.replay, link: WAYS_IN.link },
    site.stranger(node),
    table,
  );
  await expectShut(WAYS_IN, cy, table);
  await cy.api("acceptInvitation", { token: table.invitations.play });
  await expectShut(WAYS_IN, cy, table);
  await expect(cy.api("rematch", { tableId: table.id, sameDeal: true })).rejects.toMatchObject(UNFINISHED);
  const own = await startDaily(cy);
  await expectShut(WAYS_IN, cy, table);
  expect(await cy.api("getDaily", {})).toMatchObject({ finished: 1, playing: 1, rankings: null });
  await concede(cy, own);
  expect((await WAYS_IN.replay(cy, table)).frames).toHaveLength(2);
});

test("a watcher who has not finished is shown out as a daily game starts, having been sent none of it", async () => {
  const { node, ann, cy } = await afterAnnsGame();
  const ben = await site.person(node, "Ben");
  const table = await openDaily(ben);
  for (const watcher of [ann, cy]) await watcher.api("acceptInvitation", { token: table.invitations.watch });
  const [anns, cys] = [await ann.follow(table), await cy.follow(table)];
  await startAlone(ben, table);
  await Promise.all([anns.reach(0), cys.settle()]);
  expect(cys.heard("dismissed")).toMatchObject([UNFINISHED]);
  expect(cys.heard("sync")).toEqual([]);
  await expectShut(WAYS_TO_WATCH, cy, table);
  expect((await cy.api("listedTables", {})).tables).toEqual([]);
  expect((await cy.api("getDaily", {})).yours).toBeNull();
});

test("a first try has to be finished before another begins, even if its seat is given up or two nodes race", async () => {
  const { node, cy } = await afterAnnsGame();
  const other = await site.start({ minds: IDLE_MINDS });
  const hosts = [await site.person(node, "Ben"), await site.person(other, "Di")];
  const tables = await Promise.all(hosts.map((host) => openDaily(host)));
  for (const { invitations } of tables) await cy.api("acceptInvitation", { token: invitations.play });
  const starts = await Promise.allSettled(
    hosts.map((host, at) => host.api("startTable", { tableId: tables[at].id })),
  );
  const refused = starts.findIndex(({ status }) => status === "rejected");
  expect(starts[refused].reason.message).toBe("Cy has to finish their own game of the daily deal first.");
  await cy.api("vacateSeat", { tableId: tables[1 - refused].id, seat: 1 });

  const at = { tableId: tables[refused].id };
  await expect(hosts[refused].api("startTable", at)).rejects.toThrow("Cy has to finish");
  await startAlone(hosts[refused], await cy.api("vacateSeat", { ...at, seat: 1 }));
  await hosts[refused].api("lendSeat", { ...at, seat: 1, to: cy.id });
  await expectShut(WAYS_TO_WATCH, cy, tables[refused]);
  const { credentials } = await cy.api("issueSeatToken", { ...at, seat: 1 });
  await expect(site.stranger(node).follow(tables[refused], credentials)).rejects.toMatchObject(UNFINISHED);
});

test("a try from a daily game is as secret as that game", async () => {
  const { ann, cy, table } = await afterAnnsGame();
  const again = await WAYS_IN["a fresh future"](ann, table);
  const at = { tableId: again.id };
  await ann.api("updateTable", { ...at, options: { listed: true } });
  await ann.api("vacateSeat", { ...at, seat: 1 });
  await cy.api("acceptInvitation", { token: again.invitations.play });
  await expect(ann.api("startTable", at)).rejects.toThrow("Cy has to finish");
  const socket = await startAlone(ann, await cy.api("vacateSeat", { ...at, seat: 1 }));
  await ann.api("lendSeat", { ...at, seat: 1, to: cy.id });
  await expectShut({ ...WAYS_TO_WATCH, hint: () => cy.api("getHint", { ...at, seat: 1 }) }, cy, again);
  await ann.api("returnSeat", { ...at, seat: 1 });
  await concede(ann, socket);
  await expectShut(WAYS_IN, cy, again);
});

test("today's deal has no link and no rematch, and no answer holds it", async () => {
  const { node, ann, cy, table } = await afterAnnsGame();
  const at = { tableId: table.id };
  const { deal } = await todaysDeal(node.services.db, "UTC");
  const code = writeCode({ deal, epidemics: 5, hands: "open", characters: ["warden", "rigger"] });
  await expect(ann.api("getDealLink", at)).rejects.toMatchObject(UNFINISHED);
  await expect(ann.api("rematch", { ...at, sameDeal: true })).rejects.toMatchObject(UNFINISHED);
  await expect(cy.api("playDeal", { code })).rejects.toMatchObject(UNFINISHED);
  const answers = [
    ...(await Promise.all(["getDaily", "myTables"].map((route) => ann.api(route, {})))),
    ...(await Promise.all(["getTable", "getTableDeal", "getReplay"].map((route) => ann.api(route, at)))),
    ann.connections[0].received,
  ];
  expect(JSON.stringify(answers)).not.toContain(deal);

  const rematch = await ann.api("rematch", at);
  expect(rematch).toMatchObject({ name: "Ann’s table", opening: null });
  await startAlone(ann, rematch);
  expect((await storedState(node, rematch.id)).infectionDeck).not.toEqual(
    (await storedState(node, table.id)).infectionDeck,
  );
});

test("tomorrow's deal does not exist yet, and a day's deal does not follow from its date", async () => {
  const { services } = await site.start({ minds: IDLE_MINDS });
  const { day, deal, ends_at: midnight } = await todaysDeal(services.db, "UTC");
  const stranger = site.stranger(await site.start());
  await expect(stranger.api("getDaily", { day: midnight.toISOString().slice(0, 10) })).rejects.toThrow(
    "no daily deal",
  );
  await services.db.deleteFrom("daily_deals").where("day", "=", day).execute();
  expect((await todaysDeal(services.db, "UTC")).deal).not.toBe(deal);
});

test.each(["ends", "is abandoned"])(
  "after midnight a deal stays a secret until its last ranked game %s",
  async (how) => {
    const { node, ann, cy, table } = await afterAnnsGame();
    const { day } = await ann.api("getDaily", {});
    const late = await startDaily(cy);
    passHours(35);
    const stranger = site.stranger(node);
    await expectShut({ replay: WAYS_IN.replay, link: WAYS_IN.link }, stranger, table);
    expect((await stranger.api("getDaily", { day })).rankings).toBeNull();
    expect((await ann.api("getDaily", { day })).rankings[0].code).toBeNull();
    if (how === "ends") await concede(cy, late);
    else passHours(1);
    expect((await stranger.api("getDaily", { day })).rankings[0].code).toBe(
      (await WAYS_IN.link(stranger, table)).code,
    );
  },
);
