import { longYear } from "@feverline/rules/long-year/game";
import { seated, table } from "@feverline/rules/long-year/testing/table";
import { boardOf } from "@feverline/rules/map/board";
import { world } from "@feverline/rules/map/world";
import { RIME } from "@feverline/rules/testing/rapid-response";
import { describe, expect, test } from "vitest";
import { decide, hint } from "../bot.ts";
import { proposalFor } from "./decisions.ts";

const playerDeck = world.ids.slice(36);

function wanting(goal) {
  return { objectives: [{ id: "goal", title: "", text: "", goal, status: "open" }], required: 1 };
}

/** The commands of seat 0's turn. */
function turnOf(position, extras) {
  const game = table({ playerDeck, ...position }, extras);
  const names = [];
  while (!game.state.result) {
    const { command } = decide("quick", { view: game.view(0), seat: 0, events: [], seed: "test" });
    if (command.do === "end-turn") break;
    names.push(command.do);
    game.do(command.do, command);
  }
  return { names, state: game.state };
}

test("a hint does not pay a toll with the card that a rumour's city would trust", () => {
  const game = table(
    {
      playerDeck,
      seats: [
        { character: "warden", city: "atlanta", hand: ["manaus"] },
        { character: "courier", city: "suva" },
      ],
    },
    {
      amendments: ["rumours"],
      panic: { halifax: 4 },
      pieces: { rumour: ["halifax"] },
      ...wanting({ kind: "deeds", deed: "answer-rumour", count: 1 }),
    },
  );
  const { commands } = hint({ view: game.view(0), seat: 0, events: [], seed: "test" });
  for (const command of commands) game.do(command.do, command);
  expect(game.state.turn).toBe(2);
});

describe("a bot goes and does what an objective asks", () => {
  test.each([
    ["flyways", "flock", "net-flock", "net-flock"],
    ["rumours", "rumour", "answer-rumour", "answer-rumour"],
    ["monsoon", "stranded", "evacuated", "take-aboard"],
    ["cold-chain", "depot", "deliver-doses", "load-doses"],
    ["festival", "crowd", "screen-crowd", "screen-crowd"],
    ["vigils", "vigil", "join-vigil", "join-vigil"],
    ["volunteers", "volunteers", "muster", "muster"],
    ["freeze", "ice", "light-stoves", "light-stoves"],
    ["beacons", "beacon", "light-beacon", "light-beacon"],
  ])("%s", (amendment, piece, deed, command) => {
    const position = {
      seats: seated("atlanta", "recife"),
      cures: { ember: "cured" },
      cases: { halifax: { ember: 1 } },
    };
    const extras = {
      amendments: [amendment],
      pieces: { [piece]: ["halifax"] },
      ...wanting({ kind: "deeds", deed, count: 1 }),
    };
    const { names, state } = turnOf(position, extras);
    expect(names).toContain(command);
    expect(state.result?.outcome).toBe("won");
  });

  test("a structure, moving a spare one when the supply is empty", () => {
    const pieces = { clinic: ["atlanta", "recife", "dakar", "suva"] };
    const extras = {
      amendments: ["clinics"],
      pieces,
      ...wanting({ kind: "network", structure: "clinic", count: 4 }),
    };
    expect(turnOf({ seats: seated("atlanta", "lisbon") }, extras).state.pieces.clinic).toEqual([
      "atlanta",
      "dakar",
      "suva",
      "lisbon",
    ]);
  });

  test("rebuilding", () => {
    const extras = { amendments: ["rebuilding"], ...wanting({ kind: "rebuild", count: 1 }) };
    expect(turnOf({ seats: seated("atlanta", "kyiv"), panic: { lisbon: 3 } }, extras).state.panic).toEqual({
      lisbon: 2,
    });
  });

  test("gathering", () => {
    expect(
      turnOf({ seats: seated("lisbon") }, wanting({ kind: "gather", cures: 0 })).state.result?.outcome,
    ).toBe("won");
  });
});

describe("a bot uses what the year has given it", () => {
  const cure = RIME.slice(0, 5);

  test("a ferry", () => {
    const pieces = { pier: ["panama-city", "singapore"], vigil: ["singapore"] };
    const extras = {
      amendments: ["ferries", "vigils"],
      pieces,
      ...wanting({ kind: "deeds", deed: "join-vigil", count: 1 }),
    };
    expect(turnOf({}, extras).names).toEqual(["drive", "ferry", "join-vigil"]);
  });

  test("a favour, for real work only", () => {
    expect(
      turnOf({ seats: seated("atlanta", ...cure), actionsLeft: 0 }, { amendments: ["favours"] }).names,
    ).toEqual(["call-favour", "cure"]);
    expect(turnOf({ actionsLeft: 0 }, { amendments: ["favours"] }).names).toEqual([]);
  });

  test("a cure for no action", () => {
    expect(
      turnOf({ seats: seated("atlanta", ...cure) }, { weaknesses: { rime: ["familiar"] } }).names[0],
    ).toBe("cure-at-once");
  });

  test("the radio, to complete a team-mate's set", () => {
    const seats = [{ hand: cure.slice(0, 1) }, { city: "perth", hand: cure.slice(1) }];
    expect(
      turnOf({ seats }, { amendments: ["masts"], pieces: { mast: ["atlanta"] } }).state.seats[1].hand,
    ).toHaveLength(5);
  });

  test("a cordon, on a city at the brink", () => {
    const position = { seats: seated("atlanta", "cordon"), cases: { muscat: { ochre: 3 } } };
    expect(turnOf(position, {}).state.pieces.cordon).toEqual(["muscat"]);
  });
});

describe("between games a bot", () => {
  function answer(topic, options, extras = {}) {
    const now = table({}, extras).view(0);
    const look = { now, board: boardOf(now), rules: longYear.rules(now), seat: 0 };
    const { picks, details = [] } = proposalFor(look, { id: 1, topic, options, count: 1 }, "test");
    return [...picks, ...details];
  }
  const named = (...ids) => ids.map((id) => ({ id }));

  test("begins without changing the funding, and takes the mildest scar", () => {
    expect(answer("muster", named("correct-funding", "begin", "take-back"))).toEqual(["begin"]);
    expect(answer("scar", named("tremor", "burst-eardrum"))).toEqual(["burst-eardrum"]);
  });

  test("rests a badly scarred character", () => {
    const sheets = { sequencer: { scars: ["tremor", "heavy-heart"], upgrades: [] } };
    expect(answer("character", named("sequencer", "warden"))).toEqual(["sequencer"]);
    expect(answer("character", named("sequencer", "warden"), { sheets })).toEqual(["warden"]);
  });

  test("starts a lab far from the others", () => {
    const options = [
      { id: "starting-lab", kind: "starting-lab", parts: [{ name: "city", values: ["halifax", "muscat"] }] },
    ];
    expect(answer("upgrade", options)).toEqual(["starting-lab", "muscat"]);
  });
});
