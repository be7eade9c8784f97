import { test } from "vitest";
import { RIME, table } from "../testing/rapid-response.ts";

const seats = [{ city: "kyiv", hand: ["kyiv"] }, {}];

test("R16: a lab costs the card of its city, which must have none", () => {
  table({ seats })
    .do("build-lab")
    .expect({ labs: ["atlanta", "kyiv"], playerDiscard: ["kyiv"], actionsLeft: 3 });
  table({ seats, labs: ["kyiv"] }).refuses("already-built", "build-lab");
  table({ seats: [{ city: "kyiv", hand: ["accra"] }, {}] }).refuses("card-not-held", "build-lab");
});

test("R2, R16: a lab is moved when all six stand, and only then", () => {
  const labs = RIME.filter((city) => city !== "kyiv");
  table({ seats, labs: labs.slice(0, 5) })
    .refuses("supply-not-empty", "build-lab", { from: "dublin" })
    .do("build-lab");
  table({ seats, labs: labs.slice(0, 6) })
    .refuses("supply-empty", "build-lab")
    .refuses("nothing-to-move", "build-lab", { from: "accra" })
    .do("build-lab", { from: "dublin" })
    .expect({ labs: [...labs.slice(1, 6), "kyiv"] });
});
