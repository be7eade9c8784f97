import { note } from "@feverline/rules/campaign/annals";
import { expect, test } from "vitest";
import { Inquirers } from "../testing/inquirers.ts";
import { endingOf } from "./eleven.ts";

/** Sitting down to a month, having met every objective but these. */
function groupIn(month: number, preferred: string[] = [], ...missed: string[]) {
  const group = Object.assign(new Inquirers(["oakes", "gusev"]), { preferred });
  return group.playUntil(month, (id) => !missed.includes(id)).sit();
}

const told = (group: Inquirers) => group.goOn().state.chronicle.told;
const textOf = (group: Inquirers, id: string) => told(group).find((card) => card.id === id)?.text;

function seeOff(group: Inquirers, ...names: string[]) {
  for (const name of names) {
    const ghost = group.goOn().state.dossier.inquiry.ghosts.find((one) => one.name === name);
    ghost.fate = "seen-off";
    note({ now: group.state }, { kind: "ghost-seen-off", seat: 0, city: ghost.city, about: name });
  }
  return group;
}

test("the goodbyes are said once each, in the order that the ghosts went, and before the file is closed", () => {
  const titles = (group) => told(group).flatMap(({ title }) => (/^(Goodbye|Filed)/.test(title) ? title : []));
  const group = seeOff(groupIn(12, ["farewell"]), "THIMBLE", "DART").endWith(() => false);
  expect(titles(group)).toEqual(["Goodbye to THIMBLE", "Goodbye to DART", "Filed: blown"]);
  expect(titles(seeOff(group.close().sit(), "NEEDLE").endWith(() => true))).toEqual([
    "Goodbye to NEEDLE",
    "Filed: clean",
  ]);
});

test("each of the eleven has a goodbye of its own, which names who saw it off", () => {
  const names = groupIn(12)
    .goOn()
    .state.dossier.inquiry.ghosts.map(({ name }) => name);
  expect(names).toHaveLength(11);
  for (const name of names) expect(endingOf(name, "$& Jones")).toMatch(new RegExp(`^${name}.*\\$& Jones`));
});

test("the last cable knows whether THIMBLE has gone", () => {
  const cable = (...gone) =>
    textOf(seeOff(groupIn(12, ["farewell"]), ...gone).awaitCable(), "whose-midnight");
  expect([cable(), cable("THIMBLE")].map((text) => text.includes("HAS GONE"))).toEqual([false, true]);
});

test("December recalls BOBBIN's letterbox only to those who found it", () => {
  const group = groupIn(12, ["farewell"], "bobbins-address").endWith(() => true);
  expect(textOf(group, "last-envelope-complete")).toContain("never found in January");
});

test("PIN's standing lists what was earned, and adds up", () => {
  for (const missed of [[], ["the-typewriter"]]) {
    const { text, rule } = told(groupIn(10, ["oakes", "gusev"], ...missed)).find(
      ({ id }) => id === "pins-standing",
    );
    expect(text.includes("typewriter")).toBe(missed.length === 0);
    expect(rule).toBe(`PIN starts with ${text.match(/: 1 /g).length} credit.`);
  }
});

test("the Inspector offers to free the Major only if he has her", () => {
  const offer = (...missed) => groupIn(9, ["fetch"], ...missed).goOn("story").prompt.options[0].detail;
  expect(offer()).not.toMatch(/Brik|prisoner/);
  expect(offer("major-brik", "the-mine")).toContain("Major Brik goes free");
});

test.each([
  [2, "mailbag", "february", "So far I have a postcard"],
  [6, "briefing-books", "june", "same page 31"],
  [7, "the-typewriter", "july", "to be caught"],
  [10, "pins-schooling", "october", "references"],
])("month %i's second briefing knows whether %s is done", (month, objective, name, asking) => {
  const again = (met) =>
    textOf(
      groupIn(month)
        .endWith((id) => id === met)
        .close()
        .sit(),
      `${name}-briefing`,
    );
  expect(again(undefined)).toContain(asking);
  expect(again(objective)).not.toContain(asking);
});

test("November's second try says why the colonels are still an objective", () => {
  const group = groupIn(11, ["colonels"])
    .awaitCable()
    .endWith((id) => id === "tea-in-london");
  expect(textOf(group.close().sit(), "november-again")).toContain("still got their keys out");
});

test("five who did just the same things have no line of their references in common", () => {
  const group = groupIn(12).goOn();
  const { roster, results } = group.state.campaign;
  for (const result of results) result.cast = roster.map(({ id }) => id);
  for (const { id: character } of roster)
    for (const kind of ["errand-run", "tunnel-dug", "alias-burned"] as const)
      note({ now: group.state }, { kind, character, city: "lima", about: "Mr Nemo" });
  const names = new RegExp(roster.map(({ name }) => name).join("|"), "g");
  const lines = told(group.endWith(() => true)).flatMap(({ id, text }) =>
    id === "reference" ? text.replace(names, "").split("\n\n") : [],
  );
  expect(new Set(lines).size).toBe(roster.length * 4);
});
