import { expect, test } from "vitest";
import { RIME } from "../../testing/rapid-response.ts";
import { seated, table } from "../testing/table.ts";

const amendments = ["clinics"];

test("L3: a clinic is built as a lab is, and a city holds one of each", () => {
  const game = table({ seats: seated("atlanta", "atlanta") }, { amendments }).do("build-clinic");
  game.refuses("already-built", "build-clinic").expect({ "seats.0.hand": [], labs: ["atlanta"] });
  game.do("drive", { to: "halifax" }).refuses("card-not-held", "build-clinic");
  expect(game.state.pieces.clinic).toEqual(["atlanta"]);
});

test("L3: when all four stand, and only then, one is named to move", () => {
  const seats = seated("atlanta", "atlanta");
  table({ seats }, { amendments, pieces: { clinic: ["kyiv"] } }).refuses("supply-not-empty", "build-clinic", {
    from: "kyiv",
  });
  const game = table({ seats }, { amendments, pieces: { clinic: RIME.slice(0, 4) } });
  game.refuses("supply-empty", "build-clinic").do("build-clinic", { from: "kyiv" });
  expect(game.state.pieces.clinic).toEqual(["dublin", "lisbon", "naples", "atlanta"]);
});

test("each clinic removes a case before the infect step, unless a rumour shuts it", () => {
  const cases = { sapporo: { sloe: 3 }, kyiv: { rime: 2 } };
  table(
    { cases },
    { amendments: ["clinics", "rumours"], pieces: { clinic: ["sapporo", "kyiv"], rumour: ["kyiv"] } },
  )
    .do("end-turn")
    .expect({ outbreaks: 0, "cases.kyiv.rime": 2 });
});

test("there are no clinics before their amendment", () => {
  table({ seats: seated("atlanta", "atlanta") }).refuses("unknown-command", "build-clinic");
});
