import { expect, test } from "vitest";
import { playScenarioFile } from "../scenario/file.ts";

function play(fields: object) {
  return playScenarioFile(JSON.stringify({ game: "paper-ghosts", ...fields }));
}

test.each([
  [{ agents: { lima: 4 } }, "agents.lima"],
  [{ surveillance: { atlantis: 1 } }, "surveillance.atlantis"],
  [{ incidents: { lima: 8 } }, "incidents"],
  [{ teams: Array(4).fill({ affiliation: "soviet", city: "lima" }) }, "teams"],
  [{ teams: [{ affiliation: "swiss", city: "lima" }] }, "teams.0.affiliation"],
  [{ threatDeck: ["lima"], coldFile: ["lima"] }, "coldFile.0"],
  [{ incidentEffects: { lima: { addAgents: ["atlantis"] } } }, "incidentEffects.lima.addAgents.0"],
  [{ objectives: [{ id: "a" }] }, "objectives.0"],
  [{ objectives: [{ id: "a", candidates: ["lima"], hidden: "cairo" }] }, "objectives.0.hidden"],
  [{ objectives: Array(2).fill({ id: "a", targets: ["lima"] }) }, "objectives.1.id"],
  [{ seats: [{ cover: ["singed"] }, {}] }, "seats.0.cover.0"],
  [{ playerDeck: ["epidemic"] }, "playerDeck.0"],
  [{ labs: [] }, "labs"],
])("%j is a fault at %s", (fields, path) => {
  expect(() => play(fields)).toThrow(`${path}: `);
});

test("a position is loaded as given: nothing is printed on the map, and no rule is applied", () => {
  const { outcome } = play({
    seats: [{ city: "moscow", liabilityCount: 2 }, {}],
    objectives: [{ id: "a", targets: ["lima"], status: "complete" }],
    commands: [
      { do: "treat", strain: "ember" },
      { do: "drive", to: "sofia" },
    ],
  });
  expect(outcome).toMatchObject({
    result: null,
    rejected: [0],
    safehouses: ["washington"],
    seats: [{ cover: [], liabilityCount: 2 }, { cover: [] }],
  });
  expect(outcome.surveillance).toEqual({});
});

test("an outcome's position is itself a scenario", () => {
  const { outcome } = play({
    seats: [{ cover: ["discard", "burn"], hand: ["sofia", "moscow", "helsinki"], city: "london" }, {}],
    safehouses: ["london"],
    incidentEffects: { lima: { addAgents: ["cairo"] } },
    objectives: [{ id: "a", candidates: ["london", "lisbon"], hidden: "lisbon" }],
    commands: [{ do: "identify", cards: ["sofia", "moscow", "helsinki"] }],
  });
  const { rejected: _rejected, waitingFor: _waiting, result: _result, ...position } = outcome;
  expect(play(position).outcome).toEqual(outcome);
});
