import { world } from "@feverline/rules/map/world";
import { setCases } from "@feverline/rules/outbreak/cases";
import { expect, test } from "vitest";
import { Group } from "../testing/group.ts";

const epidemicsIn = ({ playerDeck }) => playerDeck.filter((card) => card === "epidemic").length;

/** Has the next infect step start with an outbreak under the active pawn. */
function standInOutbreak(group: Group) {
  const { state } = group.goOn();
  const [city] = state.infectionDeck;
  state.playerDeck.sort((a, b) => Number(a === "epidemic") - Number(b === "epidemic"));
  state.seats[state.active].city = city;
  setCases(state, city, world.byId.get(city).strain, 3);
  return state.seats[state.active];
}

test("L1: five epidemics and private hands are the default, and the group can change both", () => {
  const group = new Group();
  expect([epidemicsIn(group.sit().goOn().state), group.state.hands]).toEqual([5, "private"]);
  group.end("lost").close().sit(2, { hands: "open" }).choose("epidemics", "6").goOn();
  expect([epidemicsIn(group.state), group.state.hands]).toEqual([6, "open"]);
  expect(group.end("lost").close().record.marks.settings).toEqual({ epidemics: 6, hands: "private" });
  expect(() => new Group({ epidemics: 7 })).toThrow("4, 5 or 6");
});

test("L1: opening hands are city cards alone, and the funded events are all in the deck", () => {
  const { state } = new Group().sit(3).goOn();
  expect(state.seats.flatMap(({ hand }) => hand).filter((card) => world.byId.has(card))).toHaveLength(9);
  expect(state.campaign.funded).toHaveLength(4);
  expect(state.playerDeck).toEqual(expect.arrayContaining(state.campaign.funded));
});

test("L2: every starting lab is built, and pawns start in Atlanta whatever its state", () => {
  expect(new Group().sit().goOn().state.labs).toEqual(["atlanta"]);
  const group = new Group();
  Object.assign(group.record.marks, { startingLabs: ["kyiv", "dakar"], panic: { atlanta: 5 } });
  const { labs, seats } = group.sit().goOn().state;
  expect([labs, seats.map(({ city }) => city)]).toEqual([
    ["kyiv", "dakar"],
    ["atlanta", "atlanta"],
  ]);
});

test("L10: a scar is picked by its player once the card has resolved, works at once, and lasts", () => {
  const group = new Group().sit();
  const seat = standInOutbreak(group);
  const { active } = group.state;
  group.do({ do: "end-turn" }).goOn("scar");
  expect([group.prompt.owner, group.state.infectionDiscard.length]).toEqual([active, 10]);
  expect(world.byId.get(seat.city).neighbours.every((city) => group.state.cases[city])).toBe(true);
  expect(group.choose("tremor").state.seats[active].traits).toContain("tremor");
  group.end("lost").close().sit().goOn();
  expect([group.state.seats[active].traits.includes("tremor"), group.state.scarCounts[active]]).toEqual([
    true,
    1,
  ]);
});

test("L10: the scar of the eighth outbreak is still picked", () => {
  const group = new Group().sit();
  const { character } = standInOutbreak(group);
  group.state.outbreaks = 7;
  group.do({ do: "end-turn" }).goOn("scar").choose("bad-back").close();
  expect(group.record.marks.sheets[character].scars).toEqual(["bad-back"]);
});

test("L10, L16: a retired character gets no upgrade and never plays again", () => {
  const group = new Group().sit();
  const { character } = standInOutbreak(group);
  group.state.scarCounts[group.state.active] = 2;
  group.do({ do: "end-turn" }).end("lost").goOn("upgrade");
  expect(group.offered("camp-bed")).toHaveLength(1);
  expect(group.offered("camp-bed")).not.toContain(character);
  group.close().sit().goOn("character");
  expect(group.prompt.options.map(({ id }) => id)).not.toContain(character);
});

test("L10, L13: with every character retired and no legal upgrade, the year goes on", () => {
  const group = new Group();
  for (const member of group.record.campaign.roster) member.retired = true;
  Object.assign(group.record.marks, {
    panic: Object.fromEntries(world.ids.map((city) => [city, 5])),
    startingLabs: [],
    standingEvents: Object.fromEntries(world.ids.map((city) => [city, "spare-hour"])),
  });
  expect(group.sit(4).goOn().state.substitutes).toEqual([0, 1, 2, 3]);
  expect(group.end("lost").goOn("upgrade").state.phase).toBe("over");
  group.close();
  while (!group.record.campaign.ending) group.play("lost");
  expect(group.record.campaign.results).toHaveLength(24);
});

test.each([
  ["courier", ["camp-bed", "oilskin"]],
  ["apprentice", ["camp-bed", "oilskin", "scrounger", "back-roads"]],
])("L11: the %s's slots are full with %j, and a new upgrade then replaces an old one", (character, full) => {
  const group = new Group();
  group.preferred = [character];
  group.record.marks.sheets[character] = { scars: [], upgrades: full.slice(0, -1) };
  group.sit().end("lost").goOn("upgrade").choose(full.at(-1), character);
  expect(group.prompt.topic).toBe("upgrade");
  group.choose("big-satchel", character);
  expect(group.prompt.topic).toBe("replace-upgrade");
  group.choose("camp-bed").close();
  expect(group.record.marks.sheets[character].upgrades).toEqual([...full.slice(1), "big-satchel"]);
});

test("L12: a win moves on with its bonus, a month has two tries, and funding moves by two within 0 to 10", () => {
  const group = new Group();
  const outcomes = ["won", "won", "won", "lost", "lost", "lost", "lost", "lost", "lost"] as const;
  const path = outcomes.map((outcome) => {
    const { month, funding } = group.play(outcome).record.campaign;
    return `${month}:${funding}`;
  });
  expect(path.join(" ")).toBe("2:2 3:0 4:0 4:2 5:4 5:6 6:8 6:10 7:10");
  const bonuses = group.record.journal.filter(({ kind }) => kind === "bonus");
  expect(bonuses.map(({ id }) => id)).toEqual(["january-bonus", "february-bonus", "march-bonus"]);
});

test("L13, L14: two upgrades may be of one kind, and a city card bears one event, into every later deck", () => {
  const group = new Group().sit().end("won").goOn("upgrade").choose("tip-off", "kyiv");
  expect(group.offered("tip-off")).not.toContain("kyiv");
  group.choose("tip-off", "dakar");
  expect(group.state.phase).toBe("over");
  group.close().record.campaign.funding = 0;
  expect(group.sit().goOn().state.standingEvents).toMatchObject({ kyiv: "tip-off", dakar: "tip-off" });
});

test("L15: a starting lab goes where a lab ended the game, up to six marks", () => {
  const group = new Group();
  group.record.marks.startingLabs = ["atlanta", "kyiv", "dakar", "suva", "cebu"];
  group.sit().goOn().state.labs = ["atlanta", "lisbon", "perth"];
  expect(group.end("lost").goOn("upgrade").offered("starting-lab")).toEqual(["lisbon", "perth"]);
  expect(group.choose("starting-lab", "perth").offered("starting-lab")).toBeUndefined();
});

test("L16: a character upgrade goes to someone who played, and works in the next game", () => {
  const group = new Group().sit().end("lost").goOn("upgrade");
  expect(group.offered("camp-bed")).toEqual(["archivist", "controller"]);
  group.choose("camp-bed", "controller").close().sit().goOn();
  expect(group.state.seats[1].traits).toEqual(["controller", "camp-bed"]);
});

test("L17: only a strain eradicated in this game is named and weakened, with a weakness that it lacks", () => {
  const group = new Group();
  Object.assign(group.sit().goOn().state.cures, { rime: "eradicated", sloe: "cured" });
  group.end("lost").goOn("strain-name");
  group
    .do({ do: "propose", prompt: group.prompt.id, picks: ["rime"], text: "Old {place:suva}" })
    .goOn("upgrade");
  expect(group.offered("simple")).toEqual(["rime"]);
  expect(group.choose("simple", "rime").offered("simple")).toBeUndefined();
  expect(group.close().record.journal.find(({ id }) => id === "an-empty-jar").text).toContain(
    "Old {place:suva}",
  );
  expect(group.sit().end("lost").goOn("upgrade").offered("frail")).toBeUndefined();
});

test("C7: upgrades that are taken back are picked again from the same final position", () => {
  const group = new Group().sit().goOn();
  group.state.labs.push("kyiv");
  group.end("lost").goOn("upgrade").choose("starting-lab", "kyiv").choose("tip-off", "kyiv").close();
  group.sit().choose("take-back");
  expect([group.offered("starting-lab"), group.state.standingEvents]).toEqual([["kyiv"], {}]);
});

test("L1: the vote before a game can open the hands, and they stay open", () => {
  const group = new Group().play("lost").sit().choose("hands", "open").goOn();
  expect(group.state.hands).toBe("open");
  expect(group.end("lost").close().sit().goOn().state.hands).toBe("open");
});
