import { test } from "vitest";
import type { IncidentEffect } from "./state.ts";
import { at, TRACK, table } from "./testing/table.ts";

/** An incident in Sydney turns up a card with this effect. */
function after(effect: IncidentEffect, position = {}) {
  const game = table({ agents: { sydney: 3 }, ...position });
  game.state.incidentEffects = { petropavlovsk: effect };
  return game.do("end-turn");
}

const soviet = (city: string) => ({ affiliation: "soviet", city }) as const;

test("P25 a roll-up takes the region's teams that are under surveillance with no safehouse", () => {
  const teams = [
    soviet("moscow"),
    soviet("sofia"),
    soviet("havana"),
    { affiliation: "allied", city: "london" },
  ];
  const surveillance = { moscow: 1, sofia: 1, havana: 1 };
  after({ kind: "roll-up", region: "europe" }, { teams, surveillance, safehouses: ["sofia"] }).expect({
    teams: teams.slice(1),
  });
});

test("a dragnet costs a cover from each character in the region who is outside a safehouse", () => {
  const seats = ["moscow", "london", "lima"].map((city) => ({ city, cover: TRACK }));
  after({ kind: "dragnet", region: "europe" }, { seats, safehouses: ["london"] }).expect({
    "seats.0.cover.length": 3,
    "seats.1.cover.length": 4,
    "seats.2.cover.length": 4,
  });
});

test("a raid closes the region's newest safehouse", () => {
  after({ kind: "raid", region: "europe" }, { safehouses: ["london", "sofia", "lima"] }).expect({
    safehouses: ["london", "lima"],
  });
});

test("P38 a forced effect does as much as it can: a raid never closes headquarters", () => {
  after({ kind: "raid", region: "north-america" }).expect({ safehouses: ["washington"], active: 1 });
});

test("expulsions send home the characters in Soviet cities who are outside a safehouse", () => {
  const seats = ["moscow", "sofia", "lima"].map((city) => ({ city }));
  after({ kind: "expulsions" }, { seats, safehouses: ["sofia"] }).expect({
    "seats.0.city": "washington",
    "seats.1.city": "sofia",
    "seats.2.city": "lima",
  });
});

test("opened mail costs the active player a card", () => {
  after({ kind: "opened-mail" }, at("lima")).expect({ waitingFor: { kind: "discard", seat: 0 } });
});
