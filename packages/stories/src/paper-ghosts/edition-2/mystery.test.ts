import { outlineOf, textsOf } from "@feverline/rules/campaign/outline";
import { seedRng, shuffle } from "@feverline/rules/engine/random";
import { REPLAY, SPECTATOR } from "@feverline/rules/engine/state";
import { CAPITALS } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import { clueFor } from "@feverline/rules/paper-ghosts/inquiry/mystery";
import { GhostMarksSchema } from "@feverline/rules/paper-ghosts/year/marks-schema";
import { describe, expect, test } from "vitest";
import { paperGhostsCampaign } from "../campaign.ts";
import { Inquirers } from "../testing/inquirers.ts";
import { chanceOfBoth, stillSuspected } from "../testing/solver.ts";
import { secondEdition } from "./edition.ts";
import { mystery } from "./mystery.ts";

const { story } = secondEdition;
const { engine } = paperGhostsCampaign;
const [WASHINGTON, MOSCOW] = CAPITALS.map((capital) =>
  mystery.suspects.flatMap((suspect) => (suspect.capital === capital ? suspect.id : [])),
);
const PAIRS = WASHINGTON.flatMap((one) => MOSCOW.map((other) => [one, other]));
const objectives = story.months.flatMap((month) => month.objectives);

function clueOf(card): string | undefined {
  return card.effects?.find(({ effect }) => effect === "file-clue")?.clue;
}

function casebookOf(authors: string[], ids: string[]) {
  const clues = ids.map((id) => clueFor(mystery, { authors, campaign: { month: 9 } }, id));
  return { suspects: mystery.suspects, clues };
}

function exported({ record: { concealed: _secret, ...portable } }: Inquirers) {
  return portable;
}

test("P47 for every pair of authors every clue is true: together they clear the innocent, and nobody else", () => {
  const everything = mystery.leads.map(({ id }) => id);
  for (const authors of PAIRS)
    expect(CAPITALS.flatMap((capital) => stillSuspected(casebookOf(authors, everything), capital))).toEqual(
      authors,
    );
});

test("P47 each page can be read, and clears exactly two suspects once the desks are known", () => {
  const desks = mystery.leads.flatMap(({ id, kind }) => (kind === "desk" ? id : []));
  for (const { id, capital } of mystery.leads.filter(({ kind }) => kind === "page"))
    for (const authors of PAIRS)
      expect(stillSuspected(casebookOf(authors, [id, ...desks]), capital), id).toHaveLength(2);
});

test("P47 a card that reads the secret is one that tells it", () => {
  for (const { item: card } of outlineOf(story).cards) {
    const read = [
      ...textsOf(card)
        .join()
        .matchAll(/\{clue:([\w-]+)\}/g),
    ].map(([, id]) => id);
    expect(read, card.id).toEqual([clueOf(card) ?? []].flat());
  }
  const asking = outlineOf(story).conditions.filter(({ item }) => item.condition === "author");
  expect(asking.filter(({ place }) => !/(confession|wronged)-\w+$/.test(place))).toEqual([]);
});

test("a perfect reasoner names both authors 85% of the time with three quarters of the objectives, and 45% at most with under half", () => {
  const { results } = new Inquirers().playUntil(10, () => true).record.campaign;
  const set = results
    .flatMap(({ completed }) => completed)
    .map((id) => objectives.find((one) => one.id === id));
  const rng = seedRng("reasoner");
  const rateWith = (met: number): number => {
    const chances = Array.from({ length: 25 * PAIRS.length }, (_, year) => {
      const cards = shuffle(rng, [...set]).map((one, place) => (place < met ? one.complete : one.failed));
      return chanceOfBoth(
        casebookOf(
          PAIRS[year % PAIRS.length],
          cards.flatMap((card) => clueOf(card) ?? []),
        ),
      );
    });
    return chances.reduce((sum, chance) => sum + chance) / chances.length;
  };
  expect(rateWith(Math.ceil(set.length * 0.75))).toBeGreaterThanOrEqual(0.85);
  expect(rateWith(Math.ceil(set.length / 2) - 1)).toBeLessThanOrEqual(0.45);
});

test("P47 the first match deals the authors, any pair of them, and they last", () => {
  const dealt = Array.from({ length: 120 }, (_, seed) =>
    new Inquirers().sit(2, {}, `${seed}`).state.authors.join(),
  );
  expect(new Set(dealt).size).toBe(PAIRS.length);
  const group = new Inquirers().play("clean");
  const { authors } = group.record.concealed;
  expect(group.play("blown", "mixed").record.concealed.authors).toEqual(authors);
});

/** Keeps all that anyone is sent. */
class Overheard extends Inquirers {
  sent: string[] = [];

  do(command, seat = this.state.prompt?.seats[0] ?? this.state.active) {
    const { events } = engine.advance(this.state, seat, command);
    for (const viewer of [{ seats: [0, 1] }, SPECTATOR, REPLAY])
      this.sent.push(
        JSON.stringify([engine.view(this.state, viewer), engine.filterEvents(this.state, events, viewer)]),
      );
    return this;
  }
}

describe("P47 two campaigns whose authors the clues have not told apart", () => {
  test.each([
    { one: ["tolliver", "zhilin"], other: ["oakes", "dudko"], accused: ["sayre", "nobody"] },
    { one: ["ledyard", "lanskaya"], other: ["oakes", "dudko"], accused: ["nobody", "gusev"] },
  ])(
    "send the same bytes and give the same export until the epilogue: $one and $other",
    ({ one, other, accused }) => {
      const tellsApart = (id: string): boolean => {
        const clue = clueOf(objectives.find((objective) => objective.id === id).complete);
        return (
          clue !== undefined &&
          casebookOf(one, [clue]).clues[0].text !== casebookOf(other, [clue]).clues[0].text
        );
      };
      const [first, second] = [one, other].map((authors) => {
        const group = Object.assign(new Overheard(authors), { preferred: accused });
        const exports = [4, 8, 12].map((month) =>
          JSON.stringify(exported(group.playUntil(month, (id) => !tellsApart(id)))),
        );
        return { group, bytes: [...group.sit().awaitCable().goOn().sent, ...exports] };
      });
      expect(first.group.inquiry.casebook.clues.filter(({ kind }) => kind === "page").length).toBeGreaterThan(
        1,
      );
      expect(first.bytes.findIndex((bytes, place) => bytes !== second.bytes[place])).toBe(-1);
      expect(first.bytes.length).toBe(second.bytes.length);
    },
  );
});

describe("P47 an import deals the authors again", () => {
  const authorsAfterImport = (group: Inquirers): string[] => {
    const portable = JSON.parse(JSON.stringify(exported(group)));
    expect(GhostMarksSchema.parse(portable.marks)).toEqual(portable.marks);
    const dealt = Array.from(
      { length: 40 },
      (_, seed) => paperGhostsCampaign.adopt(portable, `${seed}`).concealed.authors,
    );
    return [...new Set(dealt.flat())].sort();
  };

  test("among those who fit the pages that have been seen", () => {
    const group = new Inquirers(["tolliver", "gusev"]).playUntil(3, () => true);
    expect(authorsAfterImport(group)).toEqual(["dudko", "gusev", "oakes", "tolliver"]);
  });

  test("keeping one who has confessed, and never one who was wrongly accused", () => {
    const group = Object.assign(new Inquirers(["tolliver", "gusev"]), { preferred: ["tolliver", "dudko"] });
    expect(authorsAfterImport(group.playUntil(11, () => false))).toEqual([
      "gusev",
      "lanskaya",
      "tolliver",
      "zhilin",
    ]);
  });

  test("and refuses a casebook that fits nobody, or none at all", () => {
    const portable = exported(new Inquirers(["tolliver", "gusev"]).playUntil(3, () => true));
    portable.marks.inquiry.casebook.confessed = ["ledyard"];
    expect(() => paperGhostsCampaign.adopt(portable, "")).toThrow("nobody fits its casebook");
    delete portable.marks.inquiry;
    expect(() => paperGhostsCampaign.adopt(portable, "")).toThrow("it has no casebook");
  });
});
