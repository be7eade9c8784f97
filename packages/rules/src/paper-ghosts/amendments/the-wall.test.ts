import { expect, test } from "vitest";
import { sitesOf } from "../pieces.ts";
import { inquiryTable } from "../testing/inquiry.ts";
import { at } from "../testing/table.ts";

const CARDS = ["gander", "winnipeg"];
const TUNNEL = { from: "lisbon", to: "east-berlin" };

function walled(position = {}, more = {}) {
  return inquiryTable(position, { amendments: ["the-wall"], ...more });
}

test("P59 a checkpoint stops a team, and costs a pawn a card", () => {
  walled({ ...at("london", "lima"), teams: [{ affiliation: "allied", city: "london" }] })
    .refuses("checkpoint", "drive-team", { affiliation: "allied", from: "london", to: "east-berlin" })
    .do("drive", { to: "east-berlin", pay: ["lima"] })
    .expect({ "seats.0.hand": [] });
});

test("P60 a tunnel is dug from exactly two routes away, with two cards of that city's side", () => {
  const dig = { city: "east-berlin", cards: CARDS };
  for (const city of ["london", "washington"]) walled(at(city, ...CARDS)).refuses("too-far", "dig", dig);
  walled(at("tunis", ...CARDS)).refuses("wrong-cards", "dig", dig);
  walled(at("lisbon", ...CARDS), { task: { task: "dig", needed: 1, cities: ["east-berlin"] } })
    .do("dig", dig)
    .expect({ "objectives.0.status": "complete" })
    .refuses("no-checkpoint", "dig", dig)
    .do("drive", { to: "east-berlin" })
    .do("drive", { to: "lisbon" });
});

test("P60 in later games its checkpoint stays down, and teams use it, even after the wall has lapsed", () => {
  expect(sitesOf(walled({}, { tunnels: [TUNNEL] }).state, "checkpoint")).toEqual([
    "sofia",
    "havana",
    "hanoi",
  ]);
  const position = { teams: [{ affiliation: "soviet", city: "east-berlin" }] };
  const drive = { affiliation: "soviet", from: "east-berlin", to: "lisbon" };
  inquiryTable(position, { tunnels: [TUNNEL] }).refuses("no-route", "drive-team", drive);
  inquiryTable(position, { amendments: ["tunnels"], tunnels: [TUNNEL] }).do("drive-team", drive);
});
