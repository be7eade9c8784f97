import { expect, test } from "vitest";
import { EPIDEMIC_NEXT, seated, secondTable } from "../testing/table.ts";

const landmark = (piece, city: string) => ({ piece, city, name: null });

test("L25: what was kept is set out, and a kept river is a route", () => {
  const traces = {
    landmarks: [landmark("clinic", "kyiv")],
    lines: [{ kind: "river", from: "accra", to: "tamanrasset" }],
  };
  const game = secondTable({ seats: seated("tamanrasset") }, { amendments: ["landmarks"], traces }).do(
    "drive",
    { to: "accra" },
  );
  expect(game.state.pieces.clinic).toEqual(["kyiv"]);
  expect(game.state.lines).toEqual(traces.lines);
});

test("L25: no clinic works in a hill camp", () => {
  const traces = {
    landmarks: [landmark("clinic", "cebu"), landmark("hill-camp", "cebu"), landmark("clinic", "kyiv")],
  };
  secondTable(
    { cases: { cebu: { sloe: 2 }, kyiv: { rime: 2 } } },
    { amendments: ["landmarks", "clinics"], traces },
  )
    .do("end-turn")
    .expect({ "cases.cebu.sloe": 2, "cases.kyiv.rime": 1 });
});

test("L24: at an epidemic a helper removes one case of three or more, and no rumour starts in a trusted city", () => {
  const traces = { helpers: { kyiv: "Oksana", dakar: "Ndèye", suva: "Mereoni" } };
  const position = { cases: { kyiv: { rime: 3 }, dakar: { ochre: 2 } }, playerDeck: EPIDEMIC_NEXT };
  const game = secondTable(position, { amendments: ["helpers", "rumours"], traces, pieces: {} }).do(
    "end-turn",
  );
  expect(game.events("cases-removed").map(({ city }) => city)).toEqual(["kyiv", "suva"]);
  expect(game.state.pieces.rumour).toBeUndefined();
});

test("L26: a wild flock crosses with one case at the second epidemic, not the first, and cannot be netted", () => {
  const traces = { lines: [{ kind: "flyway", from: "accra", to: "stockholm" }] };
  const after = (epidemics: number) =>
    secondTable(
      { seats: seated("accra"), epidemics, playerDeck: EPIDEMIC_NEXT },
      { amendments: ["wild-flocks"], traces },
    );
  expect(after(0).offers(0, "net-flock")).toEqual([]);
  expect(after(0).do("end-turn").state.pieces.flock).toEqual(["accra"]);
  const crossed = after(1).do("end-turn").expect({ "cases.stockholm.ochre": 1 });
  expect(crossed.state.traces.lines).toEqual([{ kind: "flyway", from: "accra", to: "stockholm" }]);
});

test("L27: an outbreak beside the kept mast raises no panic", () => {
  const position = { cases: { kyiv: { rime: 3 }, dakar: { ochre: 3 } }, infectionDeck: ["kyiv", "dakar"] };
  const game = secondTable(position, { amendments: ["bulletin"], pieces: { mast: ["naples"] } }).do(
    "end-turn",
  );
  expect(game.state.panic).toEqual({ dakar: 1 });
});

test("L28: hearsay bars treatment until it is answered, and no epidemic starts any", () => {
  const position = {
    seats: seated("kyiv", "dublin"),
    cases: { kyiv: { rime: 1 } },
    playerDeck: EPIDEMIC_NEXT,
  };
  const game = secondTable(position, { amendments: ["hearsay"], pieces: { rumour: ["kyiv"] } })
    .refuses("rumour", "treat", { strain: "rime" })
    .do("answer-rumour")
    .do("end-turn");
  expect(game.state.pieces.rumour).toEqual([]);
});

test("L37: with open doors, a turn begun amid panic has five actions", () => {
  const next = (city: string) =>
    secondTable({ seats: [{}, { city }], panic: { kyiv: 1 } }, { amendments: ["open-doors"] }).do("end-turn")
      .state.actionsLeft;
  expect([next("kyiv"), next("naples")]).toEqual([5, 4]);
});
