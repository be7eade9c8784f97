import { outlineOf } from "@feverline/rules/campaign/outline";
import { portableRecordSchema } from "@feverline/rules/campaign/record-schema";
import { GhostMarksSchema } from "@feverline/rules/paper-ghosts/year/marks-schema";
import { expect, test } from "vitest";
import { monthsThatLast } from "../../testing/paired-years.ts";
import { Inquirers, yearOfChance } from "../testing/inquirers.ts";
import { secondEdition } from "./edition.ts";
import { mystery } from "./mystery.ts";

const { story } = secondEdition;
const MAX_WORDS_READ_ALOUD = 160;
const CHANCES = [0.9, 0.15, 0.5, 0.7, 0.35];
const ids = mystery.suspects.map(({ id }) => id);

/** Each desk is the author in turn. In every third round it is accused, and in the others its neighbour is. */
const records = Array.from({ length: 48 }, (_, year) => {
  const desks = (offset: number) => [ids[(year + offset) % 4], ids[4 + ((year + offset) % 4)]];
  const accused = desks(Math.floor(year / 4) % 3);
  return yearOfChance(`year ${year}`, CHANCES[year % CHANCES.length], desks(0), accused).record;
});
const told = records.flatMap(({ journal }) => journal);

test("between them, the years read every card, file, crate and amendment, all eight confessions among them", () => {
  const all = [...outlineOf(story).cards.map(({ item }) => item), ...story.amendments].map(({ id }) => id);
  const read = new Set(told.map(({ id }) => id));
  expect(all.filter((id) => !read.has(id))).toEqual([]);
  expect(all.filter((id) => id.startsWith("confession-"))).toHaveLength(8);
});

test("every card is short enough to read aloud, with its words filled in", () => {
  const faulty = told.filter(
    ({ text, rule = "" }) => text.split(/\s+/).length > MAX_WORDS_READ_ALOUD || /[{}]/.test(text + rule),
  );
  expect([...new Set(faulty.map(({ id }) => id))]).toEqual([]);
});

test("every finished year could be imported", () => {
  const schema = portableRecordSchema(GhostMarksSchema);
  for (const { concealed: _secret, calendar, ...record } of records) {
    const dated = calendar.map((entry) => ({ ...entry, date: "1961-12-31T23:59:00Z" }));
    expect(schema.safeParse({ ...record, calendar: dated }).error).toBeUndefined();
  }
});

test("each of the first ten months changes a set-up or an objective two or more months later", () => {
  const setUpOf = ({ teams, tokens, skipThreat, dossier, campaign }) => [
    teams,
    tokens,
    skipThreat,
    dossier.inquiry.meetings,
    dossier.inquiry.pin?.credit,
    campaign.roster.length,
  ];
  const newGroup = () => Object.assign(new Inquirers(["oakes", "gusev"]), { preferred: ["done"] });
  expect(monthsThatLast({ newGroup, good: "clean", bad: "blown", setUpOf })).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
});
