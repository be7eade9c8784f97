import { describe, expect, test } from "vitest";
import { Group, person, toyStory } from "./testing/toy.ts";

const bot = (id) => person(id, { bot: true });
const people = (...ids) => ids.map((id) => person(id));

/** A group that has won January and must pick an upgrade. */
function atUpgrade(runners) {
  return new Group(toyStory(), runners).goOn().do(0, { do: "win" }).goOn("upgrade");
}
const propose = (group, seat) => group.answer(seat, "propose", { picks: ["blue"] });
const vote = (group, seat, agree) => group.answer(seat, "vote", { agree });
const stands = (group) => group.state.stickers.includes("blue");

describe("C7: a group choice", () => {
  test("stands as soon as most of the people agree", () => {
    const group = propose(atUpgrade(people(0, 1, 2)), 1);
    expect([stands(group), group.prompt.seats]).toEqual([false, [0, 2]]);
    expect(stands(vote(group, 2, true))).toBe(true);
  });

  test("is open again once most have refused it, or its proposer retracts it", () => {
    const group = vote(vote(propose(atUpgrade(people(0, 1, 2)), 0), 1, false), 2, false);
    expect(group.prompt).toMatchObject({ proposal: null, seats: [0, 1, 2] });
    expect(propose(group, 1).try(2, { do: "retract" })).toBe("no-proposal");
    expect(group.do(1, { do: "retract" }).prompt.proposal).toBeNull();
  });

  test("gives each person one vote, however many seats they run", () => {
    const group = propose(atUpgrade(people(1, 1, 1, 0)), 0);
    expect(group.prompt.seats).toEqual([3]);
    expect(stands(vote(group, 3, false))).toBe(false);
  });

  test("is the host's to settle in a tie", () => {
    expect(stands(vote(vote(propose(atUpgrade(people(0, 1)), 0), 1, false), 0, true))).toBe(true);
    expect(stands(vote(propose(atUpgrade(people(0, 1)), 1), 0, false))).toBe(false);
  });

  test("goes back to a host who agreed before it was tied, and the table is told who settled it", () => {
    for (const agree of [true, false]) {
      const group = vote(propose(atUpgrade(people(0, 1)), 0), 1, false);
      expect(group.prompt).toMatchObject({ seats: [0], proposal: { tied: true, yes: [], no: [1] } });
      expect(stands(vote(group, 0, agree))).toBe(agree);
      const ties = group.events.filter(({ type }) => type === "tie-broken");
      expect(ties).toEqual(agree ? [{ type: "tie-broken", seat: 0, agree }] : []);
    }
  });

  test("is not put again to a host who votes last", () => {
    const group = vote(vote(propose(atUpgrade(people(0, 1, 2, 3)), 1), 2, false), 3, false);
    expect(stands(vote(group, 0, true))).toBe(true);
  });

  test("tells a second proposer that the first proposal is still open", () => {
    const group = atUpgrade(people(0, 1, 2));
    const late = { do: "propose", prompt: group.prompt.id, picks: ["red"] };
    const { refusal } = group.rules.engine.apply(propose(group, 1).state, 2, late);
    expect(refusal).toEqual({
      code: "stale-prompt",
      message: expect.stringMatching(/^Another proposal came/),
    });
  });

  test("asks bots only where no person is seated", () => {
    expect(atUpgrade([bot(0), person(1), bot(2)]).prompt.seats).toEqual([1]);
    expect(stands(propose(atUpgrade([bot(0), bot(1)]), 0))).toBe(true);
  });

  test("is never made by a stand-in bot", () => {
    const group = atUpgrade([person(0), bot(1)]);
    group.server({ do: "attend", seat: 0, away: true }).server({ do: "staff", seat: 0, ...bot(9) });
    expect(group.prompt).toMatchObject({ topic: "upgrade", seats: [] });
    group.server({ do: "staff", seat: 0, ...person(0) }).server({ do: "attend", seat: 0, away: false });
    expect(group.prompt.seats).toEqual([0]);
  });

  test("does not wait for someone who has left", () => {
    const group = propose(atUpgrade(people(0, 1)), 1);
    expect(stands(group.server({ do: "attend", seat: 0, away: true }))).toBe(true);
  });

  test("is unchanged by a stale or doubled proposal or vote", () => {
    const group = atUpgrade(people(0, 1, 2, 3));
    const proposal = { do: "propose", prompt: group.prompt.id, picks: ["blue"] };
    const agreement = { do: "vote", prompt: group.do(0, proposal).prompt.id, agree: true };
    const before = group.do(1, agreement).state;
    expect(group.try(2, proposal)).toBe("stale-prompt");
    expect(group.try(1, agreement)).toBe("not-asked");
    expect(group.try(2, { do: "vote", agree: true })).toBe("missing-argument");
    expect(group.state).toBe(before);
  });

  test("is skipped when it has no option", () => {
    const group = new Group().play("win", "win").goOn("events");
    expect(group.state).toMatchObject({ phase: "actions", campaign: { funding: 0, funded: [] } });
  });
});

test("C7: the people present make an absent player's own choice", () => {
  const group = new Group(toyStory(), people(0, 1, 2)).goOn("character");
  expect(group.prompt.seats).toEqual([0]);
  expect(group.server({ do: "attend", seat: 0, away: true }).prompt.seats).toEqual([1, 2]);
});

test("C7, R47: an undo does not change who is away", () => {
  const group = new Group().goOn().do(0, { do: "meet" }).server({ do: "attend", seat: 1, away: true });
  expect(group.do(0, { do: "undo" }).state).toMatchObject({ actionsLeft: 4, campaign: { away: [1] } });
});

test("C7: a story card advances when everyone present is ready", () => {
  const group = new Group(toyStory(), [...people(0, 1, 2), bot(3)]).answer(0, "ready").answer(2, "ready");
  expect(group.prompt).toMatchObject({ kind: "story", seats: [1] });
  expect(group.server({ do: "attend", seat: 1, away: true }).prompt.kind).toBe("decision");
});

test("C7: upgrades can be taken back until the next game starts", () => {
  const group = new Group().play("win", "win");
  expect(group.state.stickers).toEqual(["red", "red"]);
  expect(group.choose(["take-back"]).choose(["blue"]).state.stickers).toEqual(["red", "blue"]);
  expect(group.choose(["take-back"]).choose(["red"]).state.stickers).toEqual(["red", "red"]);
  expect(group.choose(["begin"]).state.chronicle.checkpoint).toBeNull();
});

test("C7: taking back names the choices that it undoes, and no others", () => {
  const group = new Group().play("win", "win");
  const undone = () =>
    group.prompt.options.find(({ id }) => id === "take-back").undoes.map(({ picks }) => picks);
  expect(undone()).toEqual([["red"]]);
  group
    .choose(["take-back"])
    .choose(["blue"])
    .choose(["correct-funding"], { details: ["1"] });
  expect(group.events.find(({ type }) => type === "upgrades-taken-back").choices).toMatchObject([
    { picks: ["red"] },
  ]);
  expect(undone()).toEqual([["blue"]]);
});

test("a name is refused if it is too long, or is not asked for", () => {
  const group = new Group().goOn("character");
  const named = (text) => ({ do: "propose", prompt: group.prompt.id, picks: ["ana"], text });
  expect(group.try(0, named("🦉".repeat(41)))).toBe("name-too-long");
  expect(
    group
      .do(0, named("🦉".repeat(40)))
      .goOn("events")
      .try(0, { ...named("x"), picks: ["rain", "wind"] }),
  ).toBe("extra-argument");
});
