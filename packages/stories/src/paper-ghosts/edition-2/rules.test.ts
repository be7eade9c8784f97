import { isBurned } from "@feverline/rules/paper-ghosts/cover";
import { sitesOf } from "@feverline/rules/paper-ghosts/pieces";
import { expect, test } from "vitest";
import { Inquirers } from "../testing/inquirers.ts";

const ALL = () => true;

function standing({ state }: Inquirers): Record<string, string> {
  return Object.fromEntries(state.objectives.map(({ id, status }) => [id, status]));
}

test("P45 a campaign is begun at a difficulty, which the group can change before any later game", () => {
  const group = new Inquirers(undefined, { difficulty: "gentle" }).play("clean").sit().goOn("muster");
  expect(group.offered("difficulty")).toEqual(["standard", "severe"]);
  group.choose("difficulty", "severe").choose("take-back").end("clean").close();
  expect(group.inquiry.difficulty).toBe("severe");
});

test("P46 what February's first try completed starts complete in its second, and its clue is filed once", () => {
  const group = new Inquirers().play("clean");
  group
    .sit()
    .endWith((id) => id === "mailbag")
    .close()
    .sit()
    .goOn();
  expect(standing(group)).toEqual({ "havana-carbons": "open", mailbag: "complete", "the-diary": "open" });
  const { clues } = group.endWith(() => false).close().inquiry.casebook;
  expect(clues.map(({ id }) => id)).toEqual(["smell", "one-diary"]);
});

test("C12 a swapped objective stays swapped in the second try, and its cable does not come again", () => {
  const group = new Inquirers().playUntil(4, ALL).sit().awaitCable().choose("swap");
  expect(Object.keys(standing(group.goOn())).at(-1)).toBe("real-registrar");
  group
    .endWith(() => false)
    .close()
    .sit()
    .awaitCable();
  expect([group.prompt, Object.keys(standing(group)).at(-1)]).toEqual([null, "real-registrar"]);
});

test("C12 walking into the plant costs a team and a cover each, and still gives the clue", () => {
  const group = new Inquirers().playUntil(4, ALL).sit().awaitCable().choose("risk").goOn();
  group.state.teams = [{ affiliation: "neutral", city: "colombo" }];
  const { teams, identities, dossier } = group
    .do({ do: "acquire", objective: "honest-registrar" })
    .goOn().state;
  expect([teams, identities.map(({ alias }) => alias.revealed.length)]).toEqual([[], [1, 1]]);
  expect(dossier.inquiry.casebook.clues.at(-1).id).toBe("touch");
});

test("P56 Brik is bought back with a good alias, which is then as good as burned", () => {
  const group = new Inquirers().playUntil(5, ALL).playUntil(6, () => false);
  const [worn, ...others] = group.record.marks.aliases;
  worn.concealed = 3;
  group.sit().goOn("story").choose("trade").goOn("give-up-alias");
  expect(group.prompt.options.map(({ id }) => id)).toEqual(others.map(({ id }) => id));
  const { dossier, campaign } = group.choose(others[0].id).goOn().state;
  expect(dossier.aliases.filter(isBurned).map(({ id }) => id)).toEqual([others[0].id]);
  expect([campaign.roster.at(-1).id, "the-mine" in standing(group)]).toEqual(["registrar", false]);
});

test("P59 the wall goes up during August's game, and brings an objective", () => {
  const group = new Inquirers().playUntil(8, ALL).sit().goOn();
  expect([sitesOf(group.state, "checkpoint"), group.state.objectives.length]).toEqual([[], 2]);
  group.awaitCable().goOn();
  expect([sitesOf(group.state, "checkpoint").length, standing(group)["under-the-wire"]]).toEqual([4, "open"]);
});

test("P50 the tanks give three turns, counting the one in which the cable comes", () => {
  const group = new Inquirers().playUntil(10, ALL).sit().awaitCable().choose("go").goOn();
  expect(group.state.objectives.at(-1)).toMatchObject({ id: "eighty-yards", lastTurn: group.state.turn + 2 });
});

test("P61 the group gives PIN a name, a face and three facts, and what it writes stays text", () => {
  const name = "<b>{clue:smell} {pin}</b>";
  const group = Object.assign(new Inquirers(), { preferred: ["nobody", "bigamist", "shy"] }).playUntil(
    10,
    ALL,
  );
  const { id, options } = group.sit().goOn("pin").prompt;
  const face = options[0].parts.map((part) => `my-${part.name}`);
  group
    .do({ do: "propose", prompt: id, picks: ["pin"], details: face, text: name })
    .end("mixed")
    .close();
  const { pin } = group.inquiry;
  expect([pin.name, pin.face, pin.facts.map((fact) => fact.id)]).toEqual([
    name,
    face,
    ["bigamist", "chest", "shy"],
  ]);
  expect(group.record.journal.find((card) => card.id === "pins-past").text).toContain(`${name}. Yes`);
});

test("P64 the audit has the evidence that the year collected, and is made up to six with what is far away", () => {
  const exhibits = (isMet) => {
    const group = Object.assign(new Inquirers(["oakes", "gusev"]), { preferred: ["oakes", "audit"] });
    return sitesOf(group.playUntil(12, isMet).sit().goOn().state, "exhibit");
  };
  expect(exhibits(ALL)).toEqual(["lisbon", "winnipeg", "recife", "panama-city", "london", "santiago"]);
  expect(exhibits(() => false)).toEqual([
    "panama-city",
    "santiago",
    "yakutsk",
    "luanda",
    "sydney",
    "karachi",
  ]);
});

test("P54 a second try that has nobody left to call on starts with that objective failed", () => {
  const group = new Inquirers().playUntil(3, ALL).play("blown");
  for (const ghost of group.inquiry.ghosts) ghost.fate = "exposed";
  expect(standing(group.sit().goOn())["first-call"]).toBe("failed");
});

test("a second try's team goes where it is still needed", () => {
  const group = new Inquirers().playUntil(2, ALL);
  group
    .sit()
    .endWith((id) => id === "havana-carbons")
    .close()
    .sit()
    .goOn();
  expect(group.state.teams).toEqual([{ affiliation: "allied", city: "gander" }]);
});

test("C12 going to the colonels gives up the bomber, and leaving them brings a red alert in December", () => {
  const [gone, stayed] = ["colonels", "bomber"].map((answer) =>
    new Inquirers().playUntil(11, ALL).sit().awaitCable().choose(answer).goOn(),
  );
  expect([gone, stayed].map((group) => "the-bomber" in standing(group))).toEqual([false, true]);
  const alerts = [gone, stayed].map((group) =>
    group.endWith(ALL).close().sit().goOn().state.modules.includes("red-alert"),
  );
  expect(alerts).toEqual([false, true]);
  expect(gone.record.journal.map(({ id }) => id)).toContain("five-telegrams");
});
