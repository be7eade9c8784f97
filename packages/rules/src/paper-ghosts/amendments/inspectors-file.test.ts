import { expect, test } from "vitest";
import { sitesOf } from "../pieces.ts";
import { inquiryTable } from "../testing/inquiry.ts";
import { at, TRACK } from "../testing/table.ts";

function hunted(position, more = {}) {
  return inquiryTable(position, { amendments: ["inspectors-file"], haunts: { lima: 3, cairo: 1 }, ...more });
}

function whereIs({ state }): string {
  return sitesOf(state, "inspector")[0];
}

/** Seat 0's alias, one route from the Inspector, which he has met so many times before. */
function beside(meetings: number, position = {}) {
  return hunted(
    { seats: [{ city: "santiago", cover: [...TRACK] }, {}], ...position },
    {
      prepare: ({ dossier, identities }) =>
        Object.assign(dossier.inquiry.meetings, { [identities[0].alias.id]: meetings }),
    },
  ).do("end-turn");
}

test("P57 the Inspector starts where the most turns have ended, or in Moscow if none has left Washington", () => {
  expect([whereIs(hunted({})), whereIs(hunted({}, { haunts: {} }))]).toEqual(["lima", "moscow"]);
  const { haunts } = hunted(at("cairo")).do("end-turn").do("end-turn").state.dossier.inquiry;
  expect(haunts).toEqual({ lima: 3, cairo: 2 });
});

test("P57 he keeps to the printed routes, and out of the tunnels", () => {
  const game = hunted(at("cairo"), {
    amendments: ["inspectors-file", "tunnels"],
    tunnels: [{ from: "lima", to: "cairo" }],
  });
  expect(["cairo", "lima"]).not.toContain(whereIs(game.do("end-turn")));
});

test("P58 he learns an alias at the second meeting, and after that each costs it a cover", () => {
  const kinds = (game) => (game.state.campaign.annals ?? []).map(({ kind }) => kind);
  const games = [0, 1, 2].map((meetings) => beside(meetings));
  expect(games.map(kinds)).toEqual([["inspector-met"], ["alias-learned"], []]);
  expect(games.map((game) => game.events("cover-lost").length)).toEqual([0, 0, 1]);
});

test("P58 a safehouse hides any alias but one that he has learned", () => {
  const safehouses = ["washington", "santiago"];
  expect([1, 2].map((meetings) => whereIs(beside(meetings, { safehouses })))).toEqual(["lima", "santiago"]);
});

test("P58 he is lured only by walking in, and being misled meets nobody", () => {
  const task = { task: "lure", needed: 1, cities: ["riyadh"] };
  const game = hunted(at("riyadh", "riyadh", "cairo"), { task }).do("mislead", { card: "riyadh" });
  game.expect({ "objectives.0.status": "open" });
  expect(game.events("inspector-met")).toEqual([]);
  game.do("mislead", { card: "cairo" }).do("end-turn").expect({ "objectives.0.status": "complete" });
});
