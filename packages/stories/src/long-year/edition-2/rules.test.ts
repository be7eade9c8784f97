import { note, recall } from "@feverline/rules/campaign/annals";
import { portableRecordSchema } from "@feverline/rules/campaign/record-schema";
import { WorldMarksSchema } from "@feverline/rules/long-year/marks-schema";
import { world } from "@feverline/rules/map/world";
import { setCases } from "@feverline/rules/outbreak/cases";
import { strainOf } from "@feverline/rules/outbreak/strains";
import { expect, test } from "vitest";
import { longYearCampaign } from "../campaign.ts";
import { Group } from "../testing/group.ts";

const usual = new Group({}, 2);
const records = Array.from({ length: 12 }, (_, index) => usual.reach(index + 1).record);

function inMonth(month: number, ...preferred: string[]) {
  return Object.assign(new Group({}, 2), { record: structuredClone(records[month - 1]), preferred });
}

function onTurn(group: Group, turn: number) {
  group.sit().goOn().state.turn = turn;
  return group.do({ do: "prefer", stopOnce: false }).goOn();
}

const objectivesOf = ({ state }: Group) => state.objectives.map(({ id }) => id);
const happen = ({ state }: Group, kind, city, about?) => note({ now: state }, { kind, city, seat: 0, about });

test("a reversal comes by its turn and adds an objective that must be met too", () => {
  expect(objectivesOf(onTurn(inMonth(2), 6))).toEqual(["cures", "clinics"]);
  const { state } = onTurn(inMonth(2), 7);
  expect([state.objectives.at(-1).id, state.required]).toEqual(["the-letter", 3]);
  expect(state.pieces.letter).toEqual(recall(state, { kinds: ["complaint"] }).map(({ city }) => city));
});

test("L25: the group names the clinic that it keeps, and finds it standing in a later month", () => {
  const group = inMonth(2).sit().goOn();
  group.state.pieces.clinic = ["kyiv", "dakar"];
  group.end("won").goOn("landmark");
  group.do({ do: "propose", prompt: group.prompt.id, picks: ["dakar"], text: "Chez {Nous}" }).close();
  expect(group.reach(5).sit().goOn().state.pieces.clinic).toContain("dakar");
  expect(group.state.chronicle.told[0].text).toContain("Chez {Nous}");
});

test("L26: a flock netted in either try of March is gone for good, and the others stay", () => {
  const group = inMonth(3).sit().goOn();
  happen(group, "flock-netted", "stockholm");
  expect(group.end("lost").close().sit().goOn().state.pieces.flock).toEqual(["recife", "sydney", "colombo"]);
  expect(group.end("won").close().sit().goOn().state.pieces.flock).toEqual(["recife", "sydney", "colombo"]);
});

test("L21: the first promise must be given, the second may be declined, and the rest are refused", () => {
  const group = inMonth(5).sit().goOn("promise");
  const [first] = group.prompt.options;
  expect(group.prompt.options.map(({ id }) => id)).not.toContain("no-more");
  group.choose(first.id, first.parts[0].values[0]).choose("no-more");
  expect(group.state.calls.map(({ status }) => status)).toEqual(["given", "refused", "refused"]);
});

test("L21: a character asks once to go home, and only they can take that call", () => {
  const group = inMonth(4).sit().goOn("promise");
  expect(group.state.calls[0]).toMatchObject({ reason: "home", character: "archivist", city: "dublin" });
  expect(group.offered("dublin")).toEqual(["0"]);
  group.end("won").close().reach(12);
  expect(
    recall(group.record, { kinds: ["called"], about: "home" }).map(({ character }) => character),
  ).toEqual(["archivist", "controller"]);
});

test("L25: June's landings carry over to its second try; then the rest become hill camps, and a used river stays", () => {
  const group = inMonth(6).sit().goOn();
  happen(group, "landed", "cebu");
  happen(group, "river-used", "accra", "tamanrasset");
  expect(group.end("lost").close().sit().goOn().state.tallies.evacuated).toBe(1);
  const { state } = group.end("won").close().sit().goOn();
  expect(state.pieces["hill-camp"]).toEqual(["manaus", "accra", "dar-es-salaam", "colombo", "yangon"]);
  expect(state.lines.filter(({ kind }) => kind === "river")).toEqual([
    { kind: "river", from: "accra", to: "tamanrasset" },
  ]);
});

test("L29: the lab that floods is the standing one where most cures were found", () => {
  const group = inMonth(6);
  group.record.marks.startingLabs = ["atlanta", "kyiv"];
  for (const city of ["kyiv", "dakar", "dakar"])
    group.record.campaign.annals.push({ kind: "cured", city, character: null, game: 0, month: 1, turn: 1 });
  expect(onTurn(group, 7).state.labs).not.toContain("kyiv");
});

test("L28: July's scandal is the worst entry, and October's three are the worst of the rest", () => {
  const group = inMonth(7);
  group.record.campaign.annals.push({
    kind: "walked-out",
    city: "kyiv",
    character: "warden",
    game: 1,
    month: 2,
    turn: 3,
  });
  group.record.marks.panic.kyiv = 3;
  const { state } = onTurn(group, 8);
  expect(state.pieces.rumour[0]).toBe("kyiv");
  expect(state.chronicle.told.find(({ id }) => id === "the-front-page").text).toContain(
    "In February, Nayra Quispe stood in Kyiv",
  );
  const read = recall(group.end("won").close().reach(11).record, { kinds: ["read-out"] }).map(
    ({ city }) => city,
  );
  expect(new Set([...read, "kyiv"]).size).toBe(4);
});

test("L33: an entry read out raises panic now; one withheld is December's rumour", () => {
  const group = inMonth(10, "withhold-entry-2");
  group.record.marks.panic = { yakutsk: 5, sapporo: 5 };
  const { state } = group.sit().goOn();
  const cities = (kind) => recall(state, { kinds: [kind] }).map(({ city }) => city);
  expect(cities("read-out").map((city) => state.panic[city])).toEqual([1, 1]);
  expect(group.end("won").close().reach(12).sit().goOn().state.pieces.rumour).toEqual(cities("withheld"));
});

test("L30: the half that is followed sets the objective", () => {
  expect(objectivesOf(onTurn(inMonth(8, "east"), 6)).at(-1)).toBe("perth");
  expect(onTurn(inMonth(8, "south"), 6).state.lines).toContainEqual({
    kind: "parting",
    from: "singapore",
    to: "perth",
  });
});

test("L31: a region is handed over each month from September, and its cure is no longer asked for", () => {
  const group = inMonth(9).sit().goOn("hand-over").choose("ochre", "roadblocks").goOn();
  expect(group.state.objectives[0].text).toBe("Cure Ember, Rime and Sloe.");
  expect(Object.keys(group.end("lost").close().sit().goOn().state.traces.orders)).toEqual(["ochre"]);
  expect(Object.keys(inMonth(12).sit().goOn().state.traces.orders)).toHaveLength(4);
});

test("L34: a key that the first try left in Atlanta is the second's to fetch, and December has a home regardless", () => {
  const group = onTurn(inMonth(11), 8).end("lost").close();
  expect(objectivesOf(group.sit().goOn())).toContain("key-again");
  const { state } = group.end("lost").close().sit().goOn();
  expect(state.seats[0].city).toBe(state.traces.home);
  expect([...state.labs, state.traces.home]).not.toContain("atlanta");
});

test("a late record goes through export and import unchanged", () => {
  const { concealed: _concealed, ...exported } = JSON.parse(JSON.stringify(records[11]));
  for (const entry of exported.calendar) entry.date = "2030-01-01T00:00:00.000Z";
  const imported = longYearCampaign.adopt(portableRecordSchema(WorldMarksSchema).parse(exported), "seed");
  expect(imported.marks).toEqual(records[11].marks);
  expect(imported.campaign.annals).toEqual(records[11].campaign.annals);
});

test("no card causes an outbreak that nobody could have prevented", () => {
  const group = inMonth(4).sit().goOn();
  const { city } = group.state.calls.find(({ status }) => status === "refused");
  const strain = strainOf(world, city);
  setCases(group.state, city, strain, 2);
  group.state.epidemics = 1;
  const { state } = group.do({ do: "prefer", stopOnce: false }).goOn();
  expect([state.cases[city][strain], state.outbreaks]).toEqual([3, 0]);
});

test("October asks for the worst city's roads to be opened or, if they are open, its airport", () => {
  const asked = (panic: number) => {
    const group = inMonth(10);
    group.record.marks.panic = { yakutsk: panic };
    return group
      .sit()
      .goOn()
      .state.objectives.find(({ goal }) => goal.kind === "reopen");
  };
  expect(asked(5)).toMatchObject({ text: "Bring Yakutsk below four panic.", status: "open" });
  expect(asked(3)).toMatchObject({ text: "Bring Yakutsk below two panic.", status: "open" });
});
