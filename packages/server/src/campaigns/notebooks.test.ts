import { LIMITS } from "@feverline/protocol/limits";
import { expect, test } from "vitest";
import { saveNotebook } from "../groups/notebook-store.ts";
import { refused } from "../testing/away.ts";
import { Site } from "../testing/site.ts";

const site = new Site();
const MARKUP = `<img src=x onerror=alert(1)>'); drop table campaigns; -- {{name}} 👩‍🔬`;

async function inquirers(settings = {}) {
  const node = await site.start(settings);
  const ann = await site.person(node, "Ann");
  const { id: campaignId, invitations } = await ann.api("createCampaign", { game: "paper-ghosts" });
  const ben = await site.guest(node, "Ben", invitations.play);
  return { node, ann, ben, campaignId, invitations };
}

test("players share one notebook, which loses nothing written at once and keeps a repeated note once", async () => {
  const { ann, ben, campaignId } = await inquirers();
  const note = { campaignId, noteId: "first", subject: "__proto__", text: MARKUP };
  await Promise.all([
    ann.api("addNote", note),
    ann.api("addNote", note),
    ben.api("addNote", { ...note, noteId: "second", text: "Mine" }),
    ben.api("setVerdict", { campaignId, subject: "a", verdict: "suspected" }),
    ann.api("setVerdict", { campaignId, subject: "b", verdict: "suspected" }),
  ]);
  await ann.api("setVerdict", { campaignId, subject: "a", verdict: "cleared" });
  await ben.api("setVerdict", { campaignId, subject: "b", verdict: null });
  expect((await ben.api("getNotebook", { campaignId })).notes).toHaveLength(2);
  const kept = {
    verdicts: [{ subject: "a", verdict: "cleared" }],
    notes: [{ id: "first", subject: "__proto__", author: "Ann", text: MARKUP }],
  };
  expect(await ann.api("removeNote", { campaignId, noteId: "second" })).toEqual(kept);

  const { file } = await ann.api("exportCampaign", { campaignId });
  const copy = await ben.api("importCampaign", { file });
  expect(await ben.api("getNotebook", { campaignId: copy.id })).toEqual(kept);
});

test("only players read or write the notebook, and what it cannot hold is refused with nothing lost", async () => {
  const { node, ann, campaignId, invitations } = await inquirers();
  const note = { campaignId, noteId: "new", subject: "a", text: "Hm" };
  for (const other of [await site.guest(node, "Cy", invitations.watch), await site.person(node, "Di")]) {
    await expect(other.api("getNotebook", { campaignId })).rejects.toMatchObject({ code: "forbidden" });
    await expect(other.api("addNote", note)).rejects.toMatchObject({ code: "forbidden" });
  }
  for (const text of [" ", "a\u0000b", "m".repeat(LIMITS.noteLength + 1)])
    await expect(ann.api("addNote", { ...note, text })).rejects.toMatchObject({ code: "malformed" });

  const notes = [...Array(LIMITS.notes).keys()].map((n) => ({
    id: `${n}`,
    subject: "a",
    author: "Ann",
    text: "Hm",
  }));
  await saveNotebook(node.services.db, campaignId, { verdicts: [], notes });
  await expect(ann.api("addNote", note)).rejects.toThrow("Remove one first");
  expect((await ann.api("getNotebook", { campaignId })).notes).toEqual(notes);
});

test("someone who writes in the notebook too fast is refused, and nobody else is", async () => {
  const { ann, ben, campaignId } = await inquirers({ remarksPerMinute: 2 });
  const note = { campaignId, noteId: "kept", subject: "a", text: "Hm" };
  const verdict = { campaignId, subject: "a", verdict: "cleared" };
  await ann.api("addNote", note);
  await ann.api("setVerdict", verdict);
  await refused(ann.api("addNote", { ...note, noteId: "late" }), "too-fast");
  await refused(ann.api("setVerdict", verdict), "too-fast");
  await refused(ann.api("removeNote", { campaignId, noteId: "kept" }), "too-fast");
  expect((await ben.api("addNote", { ...note, noteId: "his" })).notes).toMatchObject([
    { id: "kept" },
    { id: "his" },
  ]);
});

test("P45: a campaign of Paper Ghosts begins at the difficulty asked for, if its edition has any", async () => {
  const ann = await site.person(await site.start(), "Ann");
  const begin = (more) => ann.api("createCampaign", { game: "paper-ghosts", ...more });
  expect((await begin({})).record.marks.inquiry.difficulty).toBe("standard");
  expect((await begin({ difficulty: "severe" })).record.marks.inquiry.difficulty).toBe("severe");
  for (const other of [{ edition: 1 }, { game: "long-year" }])
    await expect(begin({ difficulty: "gentle", ...other })).rejects.toMatchObject({ code: "malformed" });
});
