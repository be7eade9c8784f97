import { test } from "vitest";
import { RIME, table } from "../../testing/rapid-response.ts";

const seats = [{ hand: ["prefab-lab"] }, {}];
const event = "prefab-lab";

test("R35: Prefab Lab puts a lab in any city without one", () => {
  table({ seats })
    .refuses("already-built", "play", { event, city: "atlanta" })
    .refuses("supply-not-empty", "play", { event, city: "suva", from: "atlanta" })
    .do("play", { event, city: "suva" })
    .expect({ labs: ["atlanta", "suva"] });
});

test("R35: when all six labs stand, it moves one", () => {
  table({ seats, labs: RIME.slice(0, 6) })
    .refuses("supply-empty", "play", { event, city: "suva" })
    .do("play", { event, city: "suva", from: "dublin" })
    .expect({ labs: [...RIME.slice(1, 6), "suva"] });
});
