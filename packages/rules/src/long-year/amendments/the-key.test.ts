import { expect, test } from "vitest";
import { seated, secondTable } from "../testing/table.ts";

const shut = (position = {}, traces = {}) =>
  secondTable(
    { labs: ["atlanta", "halifax", "kyiv"], ...position },
    { amendments: ["the-key"], traces: { helpers: { winnipeg: "Orest" }, ...traces } },
  );

test("L34: headquarters is shut for good, and no shuttle runs while the key has no home", () => {
  const game = shut({ seats: seated("halifax", "atlanta") }).refuses("no-home", "shuttle", { to: "kyiv" });
  expect(game.state).toMatchObject({ labs: ["halifax", "kyiv"], startingLabs: [] });
  game.do("drive", { to: "atlanta" }).refuses("lab-shut", "build-lab");
});

test("L34: the key is hung up with a helper or a clinic, which becomes home and gets a lab", () => {
  const game = shut({ seats: [{ city: "halifax" }, { city: "kyiv" }] })
    .do("drive", { to: "atlanta" })
    .refuses("lab-shut", "hang-up-key");
  game.do("drive", { to: "winnipeg" }).do("hang-up-key").do("shuttle", { to: "kyiv" });
  expect(game.state).toMatchObject({ traces: { home: "winnipeg" }, startingLabs: ["winnipeg"] });
  shut({ seats: [{ city: "halifax" }, { city: "kyiv" }] })
    .do("drive", { to: "guadalajara", via: ["atlanta"] })
    .refuses("nobody-there", "hang-up-key");
});

test("L34: later games start at the new home", () => {
  const later = secondTable(
    { seats: seated("atlanta", "atlanta"), labs: [] },
    { amendments: ["landmarks"], traces: { home: "halifax" } },
  );
  expect(later.state.seats.map(({ city }) => city)).toEqual(["halifax", "halifax"]);
  later.do("drive", { to: "atlanta" }).refuses("lab-shut", "build-lab");
});
