import { expect, test } from "vitest";
import { sceneOf, stateFrom } from "../../games/rapid-response/testing/scenes.ts";
import { offersFor } from "./offers.ts";

const sceneFrom = (position) => sceneOf(stateFrom(position));
const names = (scene, seat = 0) => offersFor(scene, seat).map(({ name }) => name);
const team = (first = {}) => [
  { character: "warden", city: "atlanta", ...first },
  { character: "archivist", city: "lisbon" },
];

test("the buttons are the same wherever a seat stands, whatever it holds and whoever's turn it is", () => {
  const positions = [
    { seats: team() },
    { seats: team({ city: "lisbon", hand: ["lisbon"] }), cases: { lisbon: { rime: 1, ember: 2, sloe: 1 } } },
    { seats: team(), actionsLeft: 0 },
    { seats: team(), active: 1 },
  ];
  for (const position of positions)
    expect(names(sceneFrom(position))).toEqual(["treat", "build-lab", "cure", "give"]);
});

test("several strains in a city share the one Treat button, which names them", () => {
  const [treat] = offersFor(sceneFrom({ seats: team(), cases: { atlanta: { rime: 1, ember: 2 } } }), 0);
  expect(treat).toMatchObject({ label: "Treat", detail: "Ember or Rime" });
  expect(treat.commands.map(({ strain }) => strain)).toEqual(["ember", "rime"]);
});

test("a character's own action has a place only at that character's seat", () => {
  const scene = sceneFrom({ seats: team() });
  expect(names(scene, 0)).not.toContain("archive");
  expect(names(scene, 1)).toContain("archive");
});
