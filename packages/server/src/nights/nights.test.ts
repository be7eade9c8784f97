import { LIMITS } from "@feverline/protocol/limits";
import ICAL from "ical.js";
import { afterEach, describe, expect, test, vi } from "vitest";
import { seal } from "../archive/envelope.ts";
import { refused } from "../testing/away.ts";
import { inHours, propose } from "../testing/nights.ts";
import { Site } from "../testing/site.ts";
import { writeCalendar } from "./calendar-file.ts";

const site = new Site();
afterEach(() => void vi.useRealTimers());

function setClock(at: string | number) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(at), shouldAdvanceTime: true });
}

/** Ann hosts, Ben plays and Cy watches. */
async function group({ game = "long-year", name = "Tuesdays" } = {}) {
  const node = await site.start({ publicUrl: "https://games.test" });
  const ann = await site.person(node, "Ann");
  const { id: campaignId, invitations } = await ann.api("createCampaign", { game, name });
  const ben = await site.guest(node, "Ben", invitations.play);
  const cy = await site.guest(node, "Cy", invitations.watch);
  const plan = () => ann.api("getNight", { campaignId });
  const download = ({ cookie } = ann) =>
    fetch(`${node.url}/api/campaigns/${campaignId}/night.ics`, { headers: { cookie } });
  const entry = async () => entryIn(await (await download()).text());
  return { node, campaignId, invitations, ann, ben, cy, plan, download, entry };
}

/** Read by ical.js, which shares no code with what wrote it. */
function entryIn(file: string) {
  const [event, ...more] = new ICAL.Component(ICAL.parse(file)).getAllSubcomponents();
  expect(more).toEqual([]);
  const { uid, sequence, summary, description, startDate, endDate } = new ICAL.Event(event);
  const [start, end] = [startDate, endDate].map((time) => time.toJSDate().toISOString());
  return { uid, sequence, summary, description, start, end, status: event.getFirstPropertyValue("status") };
}

test.each(["long-year", "paper-ghosts"])(
  "in %s any member proposes and answers, only players decide, and outsiders see nothing",
  async (game) => {
    const { node, campaignId, ann, ben, cy, plan, download } = await group({ game });
    const [his, hers] = [
      await propose(cy, campaignId, 48, "After dinner"),
      await propose(ann, campaignId, 24),
    ];
    await ben.api("answerTime", { ...his, answer: "no" });
    await ben.api("answerTime", { ...his, answer: "maybe" });
    await cy.api("answerTime", { ...his, answer: null });
    for (const route of ["chooseNight", "cancelNight", "removeTime"])
      await refused(cy.api(route, hers), "forbidden");
    await refused(
      download().then(async (file) => Promise.reject((await file.json()).error)),
      "not-found",
    );
    await ben.api("chooseNight", his);
    await refused(ann.api("removeTime", his), "conflict");
    expect(await plan()).toMatchObject({
      night: {
        id: his.timeId,
        note: "After dinner",
        by: { name: "Cy" },
        changedBy: { name: "Ben" },
        answers: [{ personId: ben.id, answer: "maybe" }],
      },
      times: [{ id: hers.timeId, answers: [{ personId: ann.id, answer: "yes" }] }],
    });

    const di = await site.person(node, "Di");
    await refused(di.api("getNight", { campaignId }), "forbidden");
    await refused(propose(di, campaignId, 5), "forbidden");
    const own = await di.api("createCampaign", { game });
    await refused(di.api("answerTime", { ...his, campaignId: own.id, answer: "no" }), "not-found");
    await di.api("removeTime", { ...hers, campaignId: own.id });
    expect((await ben.api("removeTime", hers)).times).toEqual([]);
    const statuses = await Promise.all(
      [cy, di, site.stranger(node)].map(async (who) => (await download(who)).status),
    );
    expect(statuses).toEqual([200, 403, 401]);
  },
);

test("of two players who choose at once, one is told to look first", async () => {
  const { campaignId, ann, ben, entry } = await group();
  const times = [await propose(ann, campaignId, 24), await propose(ann, campaignId, 48)];
  const results = await Promise.allSettled([
    ann.api("chooseNight", times[0]),
    ben.api("chooseNight", times[1]),
  ]);
  expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(["stale"]);
  await refused(ann.api("cancelNight", times[results.findIndex(({ reason }) => reason)]), "stale");
  expect((await entry()).sequence).toBe(0);
});

test("a time that cannot be is refused in plain words, and one that comes twice is the first", async () => {
  setClock("2031-03-01T12:00Z");
  const { campaignId, ann, plan } = await group();
  const send = (time, more = {}) =>
    ann.api("proposeTime", { campaignId, time, zone: "Europe/London", ...more });
  await expect(send("2031-03-01T11:59")).rejects.toThrow("That time has already passed.");
  await expect(send("2031-03-01T20:00", { zone: "Asia/Tokyo" })).rejects.toThrow("already passed");
  await expect(send("2031-03-30T01:30")).rejects.toThrow("go forward then, and skip 01:30");
  await expect(send("2301-03-04T19:00")).rejects.toThrow("more than a year away");
  await expect(send("Tuesday")).rejects.toThrow("The time must be a date and a time of day");
  await expect(send("2031-03-04T19:00", { zone: "Mars/Olympus" })).rejects.toThrow("not a time zone");
  for (const note of ["a\r\nEND:VEVENT", "a\nb", "m".repeat(LIMITS.nightNoteLength + 1)])
    await refused(send("2031-03-04T19:00", { note }), "malformed");
  expect((await plan()).times).toEqual([]);
  expect(await send("2031-10-26T01:30")).toMatchObject({
    repeated: true,
    times: [{ startsAt: "2031-10-26T00:30:00.000Z" }],
  });
  await expect(send("2031-10-26T09:30", { zone: "Asia/Tokyo" })).rejects.toThrow("already been proposed");
});

test("a campaign holds only so many times, a watcher fewer, and a night cannot be changed without end", async () => {
  const { campaignId, ann, ben, cy } = await group();
  const times = [];
  const add = async (person) => times.push(await propose(person, campaignId, 24 + times.length));
  while (times.length < LIMITS.watchersTimes) await add(cy);
  await expect(add(cy)).rejects.toThrow("A spectator may propose");
  while (times.length < LIMITS.nightTimes) await add(ben);
  await expect(add(ben)).rejects.toThrow("Remove one first");
  await cy.api("removeTime", times[0]);
  for (let changes = 0; changes < 20; changes++)
    await ann.api(changes % 2 ? "cancelNight" : "chooseNight", times[1]);
  await refused(ann.api("chooseNight", times[1]), "too-fast");
  await ben.api("chooseNight", times[1]);
});

describe("the calendar file", () => {
  test("has the right instant on each side of a clock change, in one entry that is moved and cancelled", async () => {
    setClock("2031-03-01T12:00Z");
    const { campaignId, ann, ben, entry } = await group();
    const at = async (time) => {
      const { timeId } = await ann.api("proposeTime", { campaignId, time, zone: "America/New_York" });
      return { campaignId, timeId };
    };
    const [before, after] = [await at("2031-03-08T19:30"), await at("2031-03-09T19:30")];
    await ann.api("chooseNight", before);
    await ben.api("chooseNight", before);
    const first = await entry();
    expect(first).toMatchObject({
      summary: "Game night: Tuesdays",
      description: `https://games.test/campaigns/${campaignId}`,
      start: "2031-03-09T00:30:00.000Z",
      end: "2031-03-09T03:30:00.000Z",
      sequence: 0,
      status: "CONFIRMED",
    });
    await ben.api("chooseNight", { ...after, insteadOf: before.timeId });
    const moved = { uid: first.uid, start: "2031-03-09T23:30:00.000Z" };
    expect(await entry()).toMatchObject({ ...moved, sequence: 1, status: "CONFIRMED" });
    await ben.api("cancelNight", after);
    await ann.api("cancelNight", after);
    expect(await entry()).toMatchObject({ ...moved, sequence: 2, status: "CANCELLED" });
    await ann.api("chooseNight", before);
    expect(await entry()).toEqual({ ...first, sequence: 3 });
  });

  test("keeps a name and a note as text, in its lines and in its own name", async () => {
    const name = `../a"; filename=b.exe\\, END:VEVENT \u202e${"🦠".repeat(18)}`;
    const note = `\\n;,:<b>BEGIN:VALARM\u2028${"é👩‍🔬".repeat(25)}`;
    const { campaignId, ann, download } = await group({ name });
    await ann.api("chooseNight", await propose(ann, campaignId, 24, note));
    const response = await download();
    const file = await response.text();
    expect(entryIn(file)).toMatchObject({
      summary: `Game night: ${name}`,
      description: `${note}\n\nhttps://games.test/campaigns/${campaignId}`,
    });
    expect(file).toMatch(/^([^\r\n]+\r\n)+$/);
    expect(Math.max(...file.split("\r\n").map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
    expect(response.headers.get("content-type")).toBe("text/calendar; charset=utf-8");
    const [, encoded] = /^attachment; filename="[^"\\/]+\.ics"; filename\*=UTF-8''([\w%.!~-]+)$/.exec(
      response.headers.get("content-disposition"),
    );
    expect(decodeURIComponent(encoded)).toBe(
      `Game night - .._a_; filename=b.exe_, END_VEVENT _${"🦠".repeat(18)}.ics`,
    );
  });

  test("gets no line of its own from a line break in stored text", () => {
    const time = { starts_at: new Date(), note: "a\rSTATUS:CANCELLED\nb" };
    const night = { entry_id: "e", revision: 0, changed_at: new Date(), time };
    expect(
      entryIn(writeCalendar("x\r\nEND:VEVENT\r\nBEGIN:VEVENT", night, "https://games.test/")),
    ).toMatchObject({
      summary: "Game night: x\nEND:VEVENT\nBEGIN:VEVENT",
      description: "a\nSTATUS:CANCELLED\nb\n\nhttps://games.test/",
      status: "CONFIRMED",
    });
  });
});

test("a night shows until it has ended, and one chosen once it has begun is another calendar entry", async () => {
  const { campaignId, ann, plan, entry } = await group();
  const [tonight, missed, next] = await Promise.all(
    [2, 2.5, 170].map((hours) => propose(ann, campaignId, hours)),
  );
  await ann.api("chooseNight", tonight);
  const { uid } = await entry();
  setClock(`${inHours(3)}Z`);
  expect(await plan()).toMatchObject({ night: { id: tonight.timeId }, times: [{ id: next.timeId }] });
  await expect(ann.api("cancelNight", tonight)).rejects.toThrow("already begun");
  await expect(ann.api("chooseNight", missed)).rejects.toThrow("has passed");
  await ann.api("chooseNight", next);
  expect(await entry()).toMatchObject({ uid: expect.not.stringContaining(uid), sequence: 0 });
  setClock(`${inHours(171)}Z`);
  expect(await plan()).toEqual({ night: null, times: [], timesToAnswer: 0 });
  expect((await ann.api("myCampaigns", {})).campaigns).toMatchObject([{ nightAt: null }]);
});

test("the list of campaigns gives the night, and counts the times that were not passed over for it", async () => {
  const { campaignId, ann, ben, plan } = await group();
  const listed = async () => (await ben.api("myCampaigns", {})).campaigns[0];
  const [first, second] = await Promise.all([24, 48, 72].map((hours) => propose(ann, campaignId, hours)));
  await ben.api("answerTime", { ...first, answer: "no" });
  expect(await listed()).toMatchObject({ nightAt: null, timesToAnswer: 2 });
  await ann.api("chooseNight", second);
  await propose(ann, campaignId, 96);
  expect(await listed()).toMatchObject({ nightAt: (await plan()).night.startsAt, timesToAnswer: 1 });
  await ann.api("cancelNight", second);
  expect(await listed()).toMatchObject({ nightAt: null, timesToAnswer: 2 });
});

test("whoever leaves takes their answers, a ban takes their times too, and the night stays", async () => {
  const { node, campaignId, invitations, ann, ben, cy, plan, download } = await group();
  const [chosen, bens] = [await propose(cy, campaignId, 24), await propose(ben, campaignId, 48)];
  await propose(cy, campaignId, 72, "Something rude");
  await ben.api("chooseNight", chosen);
  await ann.api("removeCampaignMember", { campaignId, personId: cy.id, ban: true });
  await ben.api("removeCampaignMember", { campaignId, personId: ben.id });
  expect(await plan()).toMatchObject({
    night: { id: chosen.timeId, by: null, changedBy: null, answers: [] },
    times: [{ id: bens.timeId, by: null, answers: [] }],
  });
  await refused(cy.api("answerTime", { ...bens, answer: "yes" }), "banned");
  expect((await download(cy)).status).toBe(403);

  const di = await site.guest(node, "Di", invitations.play);
  await di.api("answerTime", { ...bens, answer: "maybe" });
  const { path } = await ann.api("inviteBack", { groupId: campaignId, personId: di.id });
  const heir = await site.person(node, "Di");
  await heir.api("acceptReturnLink", { token: path.split("/").at(-1) });
  expect((await plan()).times[0].answers).toEqual([{ personId: heir.id, answer: "maybe" }]);
});

test("a finished year keeps a night that was set, and plans no other", async () => {
  const { node, campaignId, ann, plan } = await group();
  const [set, other] = [await propose(ann, campaignId, 24), await propose(ann, campaignId, 48)];
  await ann.api("chooseNight", set);
  const records = node.services.db.updateTable("campaign_records").where("campaign_id", "=", campaignId);
  await records.set({ finished: true }).execute();
  await expect(propose(ann, campaignId, 72)).rejects.toThrow("year is over");
  await expect(ann.api("chooseNight", { ...other, insteadOf: set.timeId })).rejects.toThrow("year is over");
  expect(await plan()).toMatchObject({ night: { id: set.timeId }, times: [] });
  expect((await ann.api("cancelNight", set)).night.cancelled).toBe(true);
});

test("an export has the night and the times but nobody's answer, and an import drops those that have passed", async () => {
  const { node, campaignId, ann, ben, plan } = await group();
  await propose(ben, campaignId, 24);
  await ann.api("chooseNight", await propose(ben, campaignId, 48, "Bring cake"));
  await propose(ben, campaignId, 72);
  const { night, times } = await plan();
  const { file } = await ann.api("exportCampaign", { campaignId });
  expect(file).not.toContain(ben.id);
  const { content } = JSON.parse(file);
  const twice = seal("campaign", { ...content, nightTimes: [content.nightTimes[1], content.nightTimes[1]] });
  await expect(ben.api("importCampaign", { file: twice })).rejects.toThrow("a time is repeated");

  setClock(`${inHours(25)}Z`);
  const copy = await ben.api("importCampaign", { file });
  expect(await ben.api("getNight", { campaignId: copy.id })).toMatchObject({
    night: { startsAt: night.startsAt, note: "Bring cake", by: null, answers: [] },
    times: [{ startsAt: times[1].startsAt }],
  });
  const rows = await node.services.db
    .selectFrom("nights")
    .selectAll()
    .where("campaign_id", "in", [campaignId, copy.id])
    .execute();
  expect(rows[0].remind_at).toEqual(rows[1].remind_at);
  expect(rows[0].entry_id).not.toBe(rows[1].entry_id);
});
