import { paperGhosts } from "@feverline/rules/paper-ghosts/game";
import { ghost, inquiryTable, pinWith } from "@feverline/rules/paper-ghosts/testing/inquiry";
import { at } from "@feverline/rules/paper-ghosts/testing/table";
import { expect, test } from "vitest";
import { hint } from "../bot.ts";

function hintFor({ state }) {
  return hint({ view: paperGhosts.view(state, { seats: [0] }), seat: 0, events: [], seed: "" });
}

/** Follows hints to the end of seat 0's turn, and gives the status of the first objective. */
function follow(game): string {
  while (game.state.active === 0 && !game.state.result) {
    const { do: name, ...args } = hintFor(game).commands[0];
    game.do(name, args);
  }
  return game.state.objectives[0].status;
}

function task(kind: string, ...cities: string[]) {
  return { task: kind, needed: 1, cities };
}

test("a hint keeps an appointment, and says what it is waiting for", () => {
  const game = inquiryTable({}, { task: task("meet", "london") });
  expect(hintFor(game).reason).toMatch(/^Waiting in London/);
  expect(follow(game)).toBe("complete");
});

test("a hint goes to a ghost and retires it, where exposing would not count", () => {
  const more = { amendments: ["the-eleven"], ghosts: [ghost("lagos")], task: task("call-on", "lagos") };
  expect(follow(inquiryTable(at("lisbon", "cairo", "luanda"), more))).toBe("complete");
});

test("a hint misleads the Inspector to the next city, and waits for him", () => {
  const more = { amendments: ["inspectors-file"], haunts: { lima: 1 }, task: task("lure", "riyadh") };
  expect(follow(inquiryTable(at("karachi", "cairo"), more))).toBe("complete");
});

test("a hint goes to where a tunnel can be dug, and digs it", () => {
  const more = { amendments: ["the-wall"], task: task("dig", "east-berlin") };
  expect(follow(inquiryTable(at("washington", "tokyo", "sydney"), more))).toBe("complete");
});

test("a hint drives a team through a tunnel", () => {
  const position = {
    teams: [{ affiliation: "soviet", city: "lima" }],
    objectives: [{ id: "a", targets: ["hanoi"] }],
  };
  const more = { amendments: ["tunnels"], tunnels: [{ from: "lima", to: "hanoi" }] };
  expect(follow(inquiryTable(position, more))).toBe("complete");
});

test("a hint sends PIN in place of a team, but does not spend her last credit on it", () => {
  const statusWith = (pin) =>
    follow(inquiryTable(at("washington", "baku", "karachi"), { amendments: ["pin"], pin }));
  expect([pinWith(1), pinWith(2, "exile"), pinWith(1, "exile")].map(statusWith)).toEqual([
    "complete",
    "complete",
    "open",
  ]);
});

test("a hint carries an exhibit round a watched city", () => {
  const game = inquiryTable(
    { ...at("london"), surveillance: { gander: 1 } },
    {
      amendments: ["audit"],
      ghosts: [ghost("london", "lures", { fate: "exposed" })],
      pin: pinWith(1),
      task: task("deliver", "washington"),
    },
  );
  expect([follow(game), game.events("searched")]).toEqual(["complete", []]);
});

test("a hint sees the ghosts off in order", () => {
  const game = inquiryTable(at("london", "tokyo", "sydney"), {
    month: 12,
    amendments: ["the-eleven", "farewell"],
    ghosts: [ghost("gander"), ghost("london", "lures")],
    pin: pinWith(1),
    task: { task: "see-off", needed: 2, cities: ["gander", "london"] },
  });
  expect(follow(game)).toBe("complete");
});

test("P48 a hint names no answer to a question of the story", () => {
  const game = inquiryTable({}, { amendments: ["campaign"] });
  const options = [{ id: "one" }, { id: "other" }];
  game.state.prompt = {
    kind: "decision",
    id: 1,
    seats: [0],
    topic: "story",
    options,
    count: 1,
    owner: null,
    proposal: null,
  };
  expect(hintFor(game)).toEqual({ commands: [], reason: expect.stringContaining("for the group to decide") });
});
