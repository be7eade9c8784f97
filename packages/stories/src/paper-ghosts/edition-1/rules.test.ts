import { regionOf, world1961 } from "@feverline/rules/paper-ghosts/map";
import { expect, test } from "vitest";
import { paperGhostsCampaign } from "../campaign.ts";
import { Group } from "../testing/group.ts";
import story from "./story.json";

function toldIds({ state }: Group): string[] {
  return state.chronicle.told.map(({ id }) => id);
}

/** At the budget that follows a January with this grade. */
function shopping(grade, seats = 2) {
  const group = new Group().sit(seats).goOn();
  group.state.dossier.budget = 0;
  return group.end(grade).goOn("budget");
}

test("P5 a player names an alias, gives it a face and picks its ability", () => {
  const group = new Group().sit().goOn("new-alias");
  const details = group.prompt.options[0].parts.map(({ name }) => `my-${name}`);
  group.do({
    do: "propose",
    prompt: group.prompt.id,
    picks: ["impresario"],
    details,
    text: " <b>Mr {alias}</b> ",
  });
  expect(group.goOn().state.identities[0].alias).toMatchObject({
    name: "<b>Mr {alias}</b>",
    face: details,
    concealed: 8,
  });
  expect(group.state.seats[0].traits).toEqual(["auditor", "impresario"]);
});

test("P5 the abilities go round, so the first four aliases all differ", () => {
  const { aliases } = new Group().sit(4).goOn().state.dossier;
  expect(new Set(aliases.map(({ ability }) => ability)).size).toBe(4);
});

test("P5 a passport gains an alias as the story allows, up to three", () => {
  const group = new Group();
  const sizeIn = (month: number) =>
    group.reach(month + 1).record.marks.aliases.filter(({ character }) => character === "auditor").length;
  expect([3, 4, 7, 8, 11].map(sizeIn)).toEqual([1, 2, 2, 3, 3]);
});

test("P5 P14 lost cover and liabilities stay with the alias in later games, and the rest stays concealed", () => {
  const group = new Group().sit().goOn();
  const seat = group.state.active;
  const track = [...group.state.cover[seat]];
  const { alias } = group.loseCover(7).end("clean").close().sit().goOn().state.identities[seat];
  expect([alias.revealed, alias.liabilities.length, group.state.cover[seat]]).toEqual([
    track.slice(0, 7),
    2,
    ["burn"],
  ]);
  const { engine } = paperGhostsCampaign;
  expect(JSON.stringify([group.record.marks, engine.view(group.state, { seats: [0, 1] })])).not.toContain(
    '"burn"',
  );
});

test("P6 the story is read to its stop, then the objectives are set, and the reserve is called", () => {
  const january = new Group().sit().goOn();
  expect(toldIds(january)).toEqual(["basement-two", "no-taxis", "january-briefing"]);
  expect(january.state.objectives.map(({ id }) => id)).toEqual(["thimbles-wages", "bobbins-address"]);
  const group = Object.assign(new Group(), { preferred: ["pay"] });
  expect(toldIds(group.reach(8).sit().goOn())).toContain("widows-network");
  expect(toldIds(group.reach(10).sit().goOn())).not.toContain("widows-network");
});

test("P7 no month can have two unknown targets in one region", () => {
  for (const { objectives } of story.months) {
    const hunts = objectives.filter(({ goal }) => "candidates" in goal);
    const regionOfHunt = ({ goal }) => regionOf(world1961, goal.candidates[0]);
    const alternatives = (a, b) => a.when && a.when.flag === b.when?.flag && a.when.is !== b.when.is;
    const clashes = hunts.filter((a) =>
      hunts.some((b) => a !== b && regionOfHunt(a) === regionOfHunt(b) && !alternatives(a, b)),
    );
    expect(clashes).toEqual([]);
  }
});

test("P8 permanent safehouses stand at setup, and built ones do not last", () => {
  const group = new Group().sit().goOn();
  expect(group.state.safehouses).toEqual(["washington"]);
  group.state.safehouses.push("lima");
  group.end("clean").goOn("budget").choose("permanent-safehouse", "cairo").close();
  expect(group.sit().goOn().state.safehouses).toEqual(["washington", "cairo"]);
});

test("P10 the deck has as many of the chosen events as the funding", () => {
  const { state } = new Group().play("clean").sit().goOn();
  const cards = [...state.playerDeck, ...state.seats.flatMap(({ hand }) => hand)];
  expect(cards.filter((card) => state.campaign.events.includes(card)).sort()).toEqual(
    state.campaign.funded.toSorted(),
  );
  expect(state.campaign.funded).toHaveLength(4);
});

test("P11 P15 a burned alias cannot be picked again, and a character with none travels on a temporary one", () => {
  const group = new Group().sit().goOn();
  const seat = group.state.active;
  const { id } = group.state.identities[seat].alias;
  group.loseCover(8).end("clean").close();
  expect(group.sit().goOn().state.identities[seat].alias).toBeNull();
  expect(group.reach(4).sit().goOn().state.identities[seat].alias.id).toBe(id.replace("1", "2"));
  const fresh = new Group().reach(4).sit().goOn("alias");
  expect(fresh.prompt.options.map((option) => option.id)).toEqual(["auditor-1", "auditor-2"]);
});

test("P16 a group with every alias burned still finishes the year", () => {
  const group = new Group();
  while (!group.record.campaign.ending) {
    group.sit(4).goOn();
    for (const seat of [0, 1, 2, 3]) {
      group.state.active = seat;
      group.loseCover(8).goOn();
    }
    group.end("blown").close();
  }
  expect(group.record.marks.aliases.map(({ revealed }) => revealed.at(-1))).toEqual(Array(12).fill("burn"));
});

test("P30 an objective's debrief is read as soon as it is settled, and once", () => {
  const group = new Group().sit().goOn();
  group.state.teams.push({ affiliation: "allied", city: "lisbon" });
  group.do({ do: "acquire", objective: "thimbles-wages" });
  expect(group.prompt.card.id).toBe("thimbles-wages-complete");
  group.end("blown").goOn("budget");
  expect(toldIds(group).filter((id) => /-(complete|failed)$/.test(id))).toEqual([
    "thimbles-wages-complete",
    "bobbins-address-failed",
  ]);
});

test("P40 the grade moves the funding, and only a first blown try is repeated", () => {
  const after = (...grades) => {
    const { month, attempt, funding } = new Group().play(...grades).record.campaign;
    return [month, attempt, funding];
  };
  expect([after("clean"), after("mixed"), after("blown"), after("blown", "blown")]).toEqual([
    [2, 1, 4],
    [2, 1, 6],
    [1, 2, 7],
    [2, 1, 9],
  ]);
});

test("P41 from May on, a second try keeps what the first completed", () => {
  const secondTry = (month: number) => {
    const group = new Group().reach(month).sit().goOn();
    group.state.objectives[2].status = "complete";
    return group
      .end("blown")
      .close()
      .sit()
      .goOn()
      .state.objectives.map(({ status }) => status);
  };
  expect([secondTry(4), secondTry(5)]).toEqual([
    ["open", "open", "open"],
    ["open", "open", "complete"],
  ]);
});

test("P42 funding stays within 1 to 10, and the first overflow opens the emergency file", () => {
  expect(new Group().reach(7).record.campaign.funding).toBe(1);
  const group = new Group().play("blown", "blown", "mixed");
  expect([group.record.campaign.funding, group.record.campaign.files.includes("emergency-help")]).toEqual([
    10,
    false,
  ]);
  const { campaign, journal } = group.play("mixed", "blown").record;
  expect([campaign.funding, journal.filter(({ id }) => id === "emergency-help").length]).toEqual([10, 1]);
});

test("P43 each city with an incident gains one symbol, up to three, before the story and the budget", () => {
  const group = new Group().sit().goOn();
  Object.assign(group.state, { incidents: { lima: 2, moscow: 1 }, coldFile: [group.state.threatDeck.pop()] });
  group.state.surveillance.moscow = 3;
  expect(group.end("clean").goOn("budget").state.surveillance).toMatchObject({ lima: 1, moscow: 3 });
  expect(toldIds(group)).toContain("two-payrolls");
  const { threatDeck, threatDiscard, surveillance } = group.choose("done").close().sit().goOn().state;
  expect([threatDeck.length + threatDiscard.length, surveillance.lima]).toEqual([48, 1]);
});

test("P44 the budget is a unit a character, and one more for a clean game", () => {
  // Closing January also opens a file of one unit.
  const left = [shopping("blown", 2), shopping("blown", 4), shopping("mixed", 3), shopping("clean", 3)].map(
    ({ prompt }) => prompt.about.left,
  );
  expect(left).toEqual([2, 4, 4, 5]);
});

test("P44 it buys assets for empty slots and counter-surveillance, and what is left is lost", () => {
  const group = shopping("clean", 4).choose("false-bottom", "auditor-1");
  expect(group.offered("false-bottom")).toBeUndefined();
  expect(group.choose("motor-scooter", "auditor-1").offered("fire-escape")).not.toContain("auditor-1");
  group.choose("counter-surveillance", "havana");
  expect([group.prompt.about.left, group.offered("counter-surveillance").includes("havana")]).toEqual([
    2,
    false,
  ]);
  expect(group.choose("done").close().record.marks.budget).toBe(0);
  expect(group.sit().goOn().state.seats[0].traits).toEqual(
    expect.arrayContaining(["false-bottom", "motor-scooter"]),
  );
});

test("P44 there are never more marks than safehouses, and nothing is sold to a burned alias", () => {
  const group = new Group().sit().goOn();
  const { id } = group.state.identities[group.state.active].alias;
  group.state.dossier.permanent = world1961.ids.slice(0, 8);
  group.loseCover(8).end("clean").goOn("budget");
  expect(group.offered("permanent-safehouse")).toBeUndefined();
  expect(group.offered("false-bottom")).toEqual(["auditor-1", "forger-1"].filter((other) => other !== id));
});

test("C7 taking back the budget returns its units and undoes its marks", () => {
  const group = shopping("blown").choose("permanent-safehouse", "cairo").close().sit().choose("take-back");
  expect([group.prompt.about.left, group.state.dossier.permanent]).toEqual([2, ["washington"]]);
});

test("P10 a table's closed hands last one game, and the group's own choice lasts", () => {
  const group = new Group().sit(2, { hands: "private" }).goOn();
  expect(group.state.hands).toBe("private");
  expect(group.end("clean").close().sit().state.hands).toBe("open");
  expect(group.choose("hands", "private").choose("take-back").end("clean").close().sit().state.hands).toBe(
    "private",
  );
});
