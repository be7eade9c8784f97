import { expect, test } from "vitest";
import { RIME } from "../../testing/rapid-response.ts";
import { noted, seated, secondTable } from "../testing/table.ts";

const FLOODED = { kind: "flooded", city: "kyiv" } as const;
const flood = (position = {}, annals = [FLOODED]) =>
  secondTable({ labs: ["atlanta", "kyiv"], ...position }, { amendments: ["centrifuge"], annals });

test("L29: the flooded city has no lab and can get none, and each cure takes one more card", () => {
  const cards = RIME.slice(0, 5);
  const game = flood({ seats: [{ hand: cards }, {}] }).refuses("too-few-cards", "cure", { cards });
  expect(game.state.labs).toEqual(["atlanta"]);
  flood({ seats: seated("kyiv", "kyiv") }).refuses("too-wet", "build-lab");
});

test("L29: the centrifuge is taken up in passing, cannot fly, and must go beyond the neighbours", () => {
  flood({ seats: seated("stockholm", "suva") })
    .refuses("not-carried", "set-down-centrifuge")
    .do("drive", { to: "naples", via: ["kyiv"] })
    .refuses("carrying-centrifuge", "direct-flight", { to: "suva" })
    .refuses("too-wet", "set-down-centrifuge");
  flood({ seats: seated("stockholm"), panic: { lisbon: 2 } })
    .do("drive", { to: "lisbon", via: ["kyiv", "naples"] })
    .refuses("too-much-panic", "set-down-centrifuge");
});

test("L29: where it is set down gets a lab that lasts", () => {
  const game = flood({ seats: seated("stockholm") })
    .do("drive", { to: "lisbon", via: ["kyiv", "naples"] })
    .do("set-down-centrifuge");
  expect(game.state).toMatchObject({
    labs: ["atlanta", "lisbon"],
    startingLabs: ["atlanta", "lisbon"],
    cargo: [],
  });
  expect(noted(game, "centrifuge-housed")).toMatchObject([{ city: "lisbon" }]);
});

test("a second try has no flood once the centrifuge has a home", () => {
  expect(flood({}, [FLOODED, { kind: "centrifuge-housed", city: "lisbon" }]).state.labs).toContain("kyiv");
});
