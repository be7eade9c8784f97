import { note } from "@feverline/rules/campaign/annals";
import { checkStory } from "@feverline/rules/campaign/check";
import { outlineOf } from "@feverline/rules/campaign/outline";
import { amendmentModules } from "@feverline/rules/long-year/amendments/all";
import { placeFault } from "@feverline/rules/long-year/telling/places";
import { world } from "@feverline/rules/map/world";
import { expect, test } from "vitest";
import { monthsThatLast } from "../../testing/paired-years.ts";
import { Group } from "../testing/group.ts";
import { LAST_HEARD } from "./aftermaths.ts";
import { LIVES } from "./characters.ts";
import { secondEdition } from "./edition.ts";
import { FIRST_DEEDS } from "./helpers.ts";
import { VOICES } from "./voices.ts";

const { game, story } = secondEdition;
const MAX_WORDS_READ_ALOUD = 160;
const WITHHOLD = [1, 2, 3].map((entry) => `withhold-entry-${entry}`);

/** Brings on the month's reversal and its moments, as a late turn would. */
function playOn(group: Group) {
  Object.assign(group.state, { turn: 9, epidemics: 1 });
  group.do({ do: "prefer", stopOnce: false }).goOn();
}

/** What play would have left behind in a busy game, so that the cards about it are read. */
function busy(group: Group) {
  playOn(group);
  const { state } = group;
  const { month, attempt, annals = [] } = state.campaign;
  const happened = (kind, city, about?) => note({ now: state }, { kind, city, seat: 0, about });
  // Each character asks, and each scar is written up, once a year: forget them, to hear every month's card.
  for (const annal of annals) if (annal.about === "home" || annal.kind === "scarred") annal.about = "";
  happened("scarred", "kyiv", "tremor");
  state.sheets.warden = { scars: ["tremor"], upgrades: [] };
  state.care[annals.find(({ kind }) => kind === "first-call")?.city ?? "kyiv"] = 1;
  const shut = world.ids[month + 20];
  happened("outbreak", shut);
  state.panic[shut] = 2;
  if (attempt === 2) for (const call of state.calls ?? []) call.status = "kept";
  state.pieces.clinic = ["dakar"];
  if (month === 11) state.panic.lisbon = 3;
  if (month === 3) happened("flock-netted", "accra");
  if (month === 5) state.pieces.mast = ["naples"];
  if (month === 6) happened("landed", "cebu");
  if (month === 8) happened("crowd-met", "perth");
  if (month === 11) happened("key-housed", "dakar");
}

function year(preferred: string[], outcomeOf, during = (_group: Group) => {}, mark = (_record) => {}) {
  const group = new Group({}, 2);
  group.preferred = preferred;
  mark(group.record);
  while (!group.record.campaign.ending) {
    const { campaign } = group.record;
    during(group.sit(2 + (campaign.month % 3)).goOn());
    group.end(outcomeOf(campaign)).close();
  }
  return group.record;
}

function battered({ marks, campaign }) {
  Object.assign(marks, { panic: { kyiv: 5 }, strainNames: { rime: "Nip" } });
  const entry = { game: 0, month: 1, turn: 0, city: "kyiv", character: "archivist" };
  campaign.annals = [
    { ...entry, kind: "retired" },
    { ...entry, kind: "eradicated" },
  ];
  campaign.roster[0].retired = true;
}

function wellLiked({ marks }) {
  for (const city of world.ids.slice(0, 30)) marks.traces.helpers[city] = "Someone";
  marks.strainNames = { ember: "A", ochre: "B", sloe: "C" };
}

function retireEveryone({ state }: Group) {
  for (const entry of state.campaign.roster) entry.retired = true;
}

/** A year with nothing on the right-hand pages, and its troubles in one region after another. */
function spotless(group: Group) {
  playOn(group);
  const { state } = group;
  state.calls = [];
  state.pieces = { ...state.pieces, stranded: [], rumour: [] };
  state.panic = { dakar: 1 };
  note({ now: state }, { kind: "outbreak", city: "cebu" });
  for (const annal of state.campaign.annals) if (annal.kind === "crowd-unfollowed") annal.kind = "called";
}

const won = () => "won";
const lost = () => "lost";
const years = {
  "ten-thousand-keys": year(["ferries", "walk", "south", "fires"], won, spotless),
  "the-bottom-drawer": year(
    ["school", "stay", "east", "home", ...WITHHOLD],
    ({ attempt }) => (attempt === 1 ? "lost" : "won"),
    busy,
    wellLiked,
  ),
  "in-spite-of-us": year(
    ["school", "walk", "page-thirty"],
    ({ month }) => (month === 12 ? "won" : "lost"),
    playOn,
    battered,
  ),
  "the-loan-extended": year(["ferries", "stay", "no-more"], ({ month }) => (month < 12 ? "won" : "lost")),
  "grey-on-the-map": year(["no-more"], lost, retireEveryone),
  "the-night-boat": year(["ferries"], ({ month }) => (month < 5 ? "won" : "lost")),
  "a-light-on": year(["school"], ({ month }) => (month < 5 ? "won" : "lost")),
};
const told = Object.values(years).flatMap(({ journal }) => journal);

test("the story has no fault, and names no place that is not one", () => {
  expect(checkStory(game, story)).toEqual([]);
  const named = JSON.stringify(story).matchAll(/\{(?:place|helper|first-deed|region|shifts):([\w-]+)\}/g);
  expect([...named].map(([, place]) => ({ place })).filter(placeFault)).toEqual([]);
});

test("every city has a helper, an aftermath and a voice, and every character a life", () => {
  for (const byCity of [FIRST_DEEDS, LAST_HEARD, VOICES])
    expect(Object.keys(byCity).sort()).toEqual([...world.ids].sort());
  expect(Object.keys(LIVES).sort()).toEqual([...game.inventory.characters].sort());
});

test("each ending follows from its own kind of year", () => {
  expect(Object.values(years).map(({ campaign }) => campaign.ending.id)).toEqual(
    story.endings.map(({ id }) => id),
  );
});

test("between them, seven years read every card, file, crate and amendment", () => {
  const all = [...outlineOf(story).cards.map(({ item }) => item), ...story.amendments];
  expect(all.map(({ id }) => id).filter((id) => !told.some((card) => card.id === id))).toEqual([]);
});

test("every card is short enough to read aloud, with its words filled in", () => {
  const faulty = told.filter(
    ({ title, text, rule = "" }) =>
      text.split(/\s+/).length > MAX_WORDS_READ_ALOUD || /[{}]|undefined/.test(title + text + rule),
  );
  expect(faulty.map(({ id }) => id)).toEqual([]);
});

test("whatever the group does, every game has a briefing and a debrief, and every second try a card of its own", () => {
  for (const { campaign, journal } of Object.values(years)) {
    for (const [index, { attempt, outcome }] of campaign.results.entries()) {
      const ids = journal.filter(({ game }) => game === index).map(({ id }) => id);
      const month = ids.find((id) => ids.includes(`${id}-${outcome}`));
      expect(month).toBeDefined();
      expect(ids.includes(`${month}-again`)).toBe(attempt === 2);
    }
  }
});

test("Dr Finch dies once in every year, and does not speak again", () => {
  for (const { journal } of Object.values(years)) {
    const deaths = journal.flatMap(({ title }, index) => (title === "Ten past five" ? index : []));
    expect(deaths).toHaveLength(1);
    expect(journal.slice(deaths[0]).filter(({ speaker }) => speaker?.includes("Finch"))).toEqual([]);
  }
});

test("the four cures are asked for in at most seven months, and a count of one action in at most three", () => {
  const monthsWith = (fits) =>
    story.months.filter(({ objectives }) => objectives.some(({ goal }) => fits(goal))).length;
  expect(
    monthsWith(({ kind, count }) => (kind === "cures" || kind === "deeds") && count === 4),
  ).toBeLessThanOrEqual(7);
  expect(monthsWith(({ kind, count }) => kind === "deeds" && count > 1)).toBeLessThanOrEqual(3);
});

test("no game has more than five added actions", () => {
  const counts: number[] = [];
  year(["ferries", "stay", ...WITHHOLD], lost, (group) => {
    playOn(group);
    const inForce = amendmentModules.filter(({ id }) => group.state.modules.includes(id));
    counts.push(new Set(inForce.flatMap(({ commands = {} }) => Object.keys(commands))).size);
  });
  expect(Math.max(...counts)).toBe(5);
});

test("the result of at least eight of the first ten months changes the set-up two or more months later", () => {
  // Not the upgrades or the promises, which differ merely because a second try is one more game.
  const setUpOf = ({ campaign, traces }) => [
    campaign.events,
    traces.landmarks,
    (campaign.annals ?? []).flatMap(({ kind, city, character, about }) =>
      kind === "marked" || (kind === "trusted" && character === null) ? [city, about] : [],
    ),
  ];
  const months = monthsThatLast({ newGroup: () => new Group({}, 2), good: "won", bad: "lost", setUpOf });
  expect(months).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});
