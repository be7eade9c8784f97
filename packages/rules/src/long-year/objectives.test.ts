import { expect, test } from "vitest";
import { world } from "../map/world.ts";
import { RIME } from "../testing/rapid-response.ts";
import { longYear } from "./game.ts";
import { progressOf } from "./goals.ts";
import { EPIDEMIC_NEXT, seated, secondTable, table } from "./testing/table.ts";

const WON = { result: { outcome: "won", reason: "objectives" } };
const FIVE_RIME = RIME.slice(0, 5);

function wanting(required: number, ...goals) {
  const objectives = goals.map((goal, index) => ({
    id: `goal-${index}`,
    title: "",
    text: "",
    goal,
    status: "open",
  }));
  return { objectives, required };
}

const statuses = (game) => game.state.objectives.map(({ status }) => status);

test("L4: January is won the moment the fourth cure is found", () => {
  table({
    seats: seated("atlanta", ...FIVE_RIME),
    cures: { ember: "eradicated", ochre: "eradicated", sloe: "eradicated" },
  })
    .do("cure", { cards: FIVE_RIME })
    .expect(WON);
});

test("L4: a met objective stays met, and enough of them win", () => {
  const goals = wanting(
    2,
    { kind: "gather", cures: 0 },
    { kind: "network", structure: "lab", count: 2 },
    { kind: "cures", count: 4 },
  );
  const game = table({ seats: seated("halifax", "lisbon") }, goals).do("drive", { to: "atlanta" });
  game.do("drive", { to: "lisbon", via: ["halifax"] }).expect({ result: null });
  expect(statuses(game)).toEqual(["complete", "open", "open"]);
  game.do("build-lab").expect(WON);
  expect(statuses(game)).toEqual(["complete", "complete", "failed"]);
});

test("L4: a win and a loss in the same step is a win", () => {
  const seats = [{}, { city: "kyiv", scarCount: 2 }];
  const position = { seats, outbreaks: 7, cases: { kyiv: { rime: 3 } }, infectionDeck: ["kyiv"] };
  table(position, wanting(1, { kind: "gather", cures: 0 }))
    .do("end-turn")
    .expect({ ...WON, outbreaks: 8 });
});

test("L4: the team wins in mid-chain, and the chain goes no further", () => {
  const cases = { kyiv: { rime: 3 }, naples: { rime: 3 } };
  const position = { seats: [{}, { city: "kyiv", scarCount: 2 }], cases, infectionDeck: ["kyiv"] };
  table(position, wanting(1, { kind: "gather", cures: 0 }))
    .do("end-turn")
    .expect({ ...WON, outbreaks: 1 });
});

test("holding out is met at its epidemic, and fails for good at one outbreak too many", () => {
  const goals = () => wanting(1, { kind: "hold-out", epidemics: 2, outbreaks: 1 });
  table({ epidemics: 1, outbreaks: 1, playerDeck: EPIDEMIC_NEXT }, goals()).do("end-turn").expect(WON);
  const failed = table({ epidemics: 1, outbreaks: 2, playerDeck: EPIDEMIC_NEXT }, goals()).do("end-turn");
  expect([failed.state.result, statuses(failed)]).toEqual([null, ["failed"]]);
});

test("clear regions count only from their epidemic, and any strain's case spoils one", () => {
  const cases = { atlanta: { sloe: 1 }, kyiv: { rime: 1 }, dakar: { ochre: 1 } };
  const goals = () => wanting(1, { kind: "clear-regions", count: 2, epidemics: 1 });
  table({ cases }, goals()).do("treat", { strain: "sloe" }).expect({ result: null });
  const game = table({ cases, epidemics: 1 }, goals());
  game.do("drive", { to: "halifax" }).expect({ result: null }).do("drive", { to: "atlanta" });
  game.do("treat", { strain: "sloe" }).expect(WON);
});

test("a named cure and an eradication are told apart from other cures", () => {
  const goals = wanting(
    3,
    { kind: "cure-strain", strain: "rime" },
    { kind: "cure-strain", strain: "sloe" },
    { kind: "eradicate", count: 1 },
  );
  const game = table({ seats: seated("atlanta", ...FIVE_RIME), cases: { atlanta: { rime: 1 } } }, goals);
  expect(statuses(game.do("cure", { cards: FIVE_RIME }))).toEqual(["complete", "open", "open"]);
  expect(statuses(game.do("treat", { strain: "rime" }))).toEqual(["complete", "open", "complete"]);
});

test("rebuilding is met once no panic is left to lower", () => {
  const extras = { ...wanting(1, { kind: "rebuild", count: 3 }), amendments: ["rebuilding"] };
  table({ seats: seated("kyiv", "dublin"), panic: { kyiv: 1 } }, extras)
    .do("rebuild", { card: "dublin" })
    .expect(WON);
});

test.each([
  [
    { kind: "remaining-cures" },
    { cures: { ember: "cured", rime: "cured" } },
    { cures: { ember: "cured", sloe: "cured" } },
  ],
  [
    { kind: "remaining-cures", eradicated: true },
    { cures: { ember: "eradicated", rime: "eradicated" } },
    { cures: { ember: "eradicated", rime: "cured" }, cases: { kyiv: { rime: 1 } } },
  ],
  [{ kind: "reach", piece: "ice" }, { seats: [{}, { city: "murmansk" }] }, {}],
  [
    { kind: "warm", epidemics: 1 },
    { epidemics: 1, cases: { kyiv: { rime: 1 } } },
    { epidemics: 1, cases: { murmansk: { rime: 1 } } },
  ],
  [{ kind: "none-left", piece: "rumour", epidemics: 2 }, { epidemics: 2 }, { epidemics: 1 }],
  [{ kind: "deck-out" }, { piles: [{ size: 1 }] }, { piles: [{ size: 1 }, { size: 1 }] }],
])("the second edition's goal %j is met in one position and not in another", (goal, met, unmet) => {
  const isMet = ({ piles = [], ...position }) => {
    const traces = { orders: { ochre: "roadblocks", sloe: "roadblocks" } };
    const { state } = secondTable(position, {
      traces,
      piles,
      pieces: { ice: ["murmansk"] },
    });
    const { done, needed } = progressOf({ now: state, board: world, rules: longYear.rules(state) }, goal);
    return done >= needed;
  };
  expect([isMet(met), isMet(unmet)]).toEqual([true, false]);
});

test("a sky is clear once both flocks of one region are netted, and not for any two", () => {
  const after = (...cities: string[]) => {
    const objectives = [{ id: "sky", title: "", text: "", goal: { kind: "clear-sky" }, status: "open" }];
    const game = secondTable({}, { amendments: ["flyways"], objectives });
    for (const city of cities) {
      game.state.seats[0].city = city;
      game.do("net-flock");
    }
    return game.state.objectives[0].status;
  };
  expect([after("recife", "sydney"), after("recife", "colombo")]).toEqual(["complete", "open"]);
});
