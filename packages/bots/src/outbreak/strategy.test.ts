import { refuse } from "@feverline/rules/engine/refusal";
import { bringIntoForce } from "@feverline/rules/engine/steps";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { describe, expect, it } from "vitest";
import { decide } from "../bot.ts";
import { playOut } from "../simulation/play-out.ts";
import { dealGame } from "../simulation/series.ts";
import { playActions, position, RIME, situationAt, THREE_CURES, withKnownTop } from "../testing/positions.ts";
import { outbreakStrategy } from "./strategy.ts";

const FOUR = RIME.slice(0, 4);
const names = (commands) => commands.map((command) => command.event ?? command.do);

describe.each(["quick", "strong"])("%s", (level) => {
  it.each([
    [
      "shuttle",
      { labs: ["atlanta", "tbilisi"], seats: [{ hand: FOUR }, { city: "tbilisi", hand: ["tbilisi"] }] },
    ],
    ["direct-flight", { seats: [{ city: "cebu", hand: [...RIME, "atlanta"] }, {}] }],
    ["charter-flight", { seats: [{ city: "chengdu", hand: [...RIME, "chengdu"] }, {}], actionsLeft: 2 }],
    ["build-lab", { seats: [{ character: "rigger", city: "chengdu", hand: RIME }, {}] }],
    ["cure", { seats: [{ character: "sequencer", hand: FOUR }, {}] }],
    ["rendezvous", { seats: [{ character: "controller", city: "chengdu", hand: RIME }, {}] }],
    ["take", { seats: [{ hand: FOUR }, { character: "courier", hand: ["tbilisi"] }] }],
    ["medevac", { seats: [{ city: "chengdu", hand: [...RIME, "medevac"] }, {}] }],
    ["prefab-lab", { seats: [{ city: "chengdu", hand: [...RIME, "prefab-lab"] }, {}] }],
    [
      "archive",
      { seats: [{ character: "archivist", city: "chengdu", hand: RIME }, {}], playerDiscard: ["medevac"] },
    ],
  ])("finds the win that needs %s", (name, fields) => {
    const at = position({ cures: THREE_CURES, ...fields });
    expect(names(playActions(at, level))).toContain(name);
    expect(at.state.result?.outcome).toBe("won");
  });

  const lastOutbreak = {
    outbreaks: 7,
    cases: { kyiv: { rime: 3 } },
    infectionDeck: ["kyiv", "suva", "perth", "darwin", "cebu", "busan", "sapporo"],
  };

  it.each([
    ["treating", { city: "naples" }],
    ["a supply run", { character: "rigger", hand: ["halifax"] }, 2],
    ["the warden's presence next door", { character: "warden" }, 3],
    ["a curfew", { city: "la-paz", hand: ["curfew"] }],
    ["an early warning", { city: "la-paz", hand: ["early-warning"] }],
  ])("averts the eighth outbreak by %s", (_how, seat, actionsLeft = 4) => {
    const at = withKnownTop(
      position({ ...lastOutbreak, seats: [seat, { city: "montevideo" }], actionsLeft }),
      2,
    );
    playActions(at, level);
    at.do("end-turn").expect({ result: null, outbreaks: 7 });
  });
});

describe("answers", () => {
  const answer = (at) => decide("quick", situationAt(at))?.command;

  it("keeps a whole cure together at the hand limit", () => {
    const hand = [...FOUR, "halifax", "winnipeg", "vancouver"];
    const at = position({
      seats: [{ hand }, {}],
      playerDeck: ["tbilisi", "anchorage", ...position({}).state.playerDeck],
    });
    at.do("end-turn");
    while (at.state.prompt) at.do("discard", { card: answer(at).card });
    expect(at.state.seats[0].hand).toEqual(expect.arrayContaining(RIME));
  });

  it("vaccinates the city that an epidemic has just filled", () => {
    const at = position({
      windows: "manual",
      seats: [{ hand: ["ring-vaccination"] }, {}],
      playerDeck: ["epidemic", ...position({}).state.playerDeck],
      infectionDeck: ["suva", "kyiv"],
      infectionDiscard: ["accra", "dakar"],
      outbreaks: 5,
    });
    expect(answer(at.do("end-turn"))).toEqual({ do: "play", event: "ring-vaccination", card: "kyiv" });
  });

  it("agrees to be moved, but not to give up a card of a whole cure", () => {
    const seats = [
      { character: "controller", city: "kyiv" },
      { city: "kyiv", hand: RIME },
    ];
    expect(answer(position({ seats }).send(0, "drive", { to: "naples", pawn: 1 }))).toEqual({ do: "agree" });
    expect(answer(position({ seats }).send(0, "take", { card: "kyiv", with: 1 }))).toEqual({ do: "refuse" });
  });

  it("fills a request to its private hand with the card asked for, and refuses if it has none", () => {
    const asking = (hand) =>
      position({ hands: "private", seats: [{ city: "kyiv" }, { city: "kyiv", hand }] }).send(0, "take", {
        card: "kyiv",
        with: 1,
      });
    expect(answer(asking(["kyiv"]))).toEqual({ do: "agree", card: "kyiv" });
    expect(answer(asking(["lisbon"]))).toEqual({ do: "refuse" });
  });
});

describe("rules and advice that a campaign adds", () => {
  const advised = (advice) => outbreakStrategy(rapidResponse, [() => advice]);

  function amended(fields, module) {
    const at = position(fields);
    rapidResponse.learn(module);
    bringIntoForce(at.state, module.id);
    return at;
  }

  it("drives round a closed route", () => {
    const closed = refuse("closed", "Closed.");
    const barsJourney = (_scene, { to }) => (to === "halifax" ? closed : undefined);
    const fields = { cures: THREE_CURES, labs: ["lisbon"], seats: [{ city: "reykjavik", hand: RIME }, {}] };
    const at = amended(fields, { id: "test-closed-halifax", hooks: { barsJourney } });
    expect(playActions(at, "quick")[0]).toEqual({ do: "drive", to: "lisbon", via: ["dublin"] });
  });

  it("pays a toll with a card that it can spare", () => {
    const due = { count: 1, noun: "card", accepts: () => true };
    const toll = (usual, _scene, { to }) => (to === "atlanta" ? due : usual);
    const fields = { cures: THREE_CURES, seats: [{ city: "halifax", hand: [...RIME, "chengdu"] }, {}] };
    const at = amended(fields, { id: "test-toll", hooks: { toll } });
    expect(playActions(at, "quick")[0]).toEqual({ do: "drive", to: "atlanta", pay: ["chengdu"] });
    expect(at.state.result?.outcome).toBe("won");
  });

  it("travels to run an errand, and says why", () => {
    const ringBell = { timing: "action", args: {}, run: (play) => play.now.used.push("bell") };
    const at = amended({}, { id: "test-bell", commands: { "ring-bell": ringBell } });
    const errand = { command: { do: "ring-bell" }, city: "naples", worth: 20, reason: "Ringing the bell" };
    const [plan] = advised({ errands: [errand] }).plans(situationAt(at), "quick");
    expect(plan.commands.slice(0, 2)).toEqual([
      { do: "drive", to: "naples", via: ["halifax", "lisbon"] },
      errand.command,
    ]);
    expect(plan.reason).toMatch(/^Ringing the bell/);
  });

  it("heads for a city that pulls it", () => {
    const at = position({});
    playActions(
      at,
      "quick",
      advised({ pulls: [{ city: "cape-town", seat: 0, worth: 30, reason: "Going south" }] }),
    );
    at.expect({ "seats.0.city": "cape-town" });
  });

  it("judges an event that it does not know by what the engine says it does", () => {
    const card = {
      offer: (_look, out, event) => out.push({ do: "play", event }),
      run({ now }) {
        delete now.cases.kyiv;
        now.supply.rime += 3;
      },
    };
    const fields = {
      outbreaks: 6,
      cases: { kyiv: { rime: 3 } },
      infectionDeck: ["kyiv", "suva"],
      actionsLeft: 0,
    };
    const at = withKnownTop(amended(fields, { id: "test-miracle", eventCards: { miracle: card } }), 2);
    at.state.seats[0].hand.push("miracle");
    expect(names(playActions(at, "quick"))).toEqual(["miracle"]);
  });
});

it("uses every action, ability and event, and answers every prompt, in the course of ordinary games", () => {
  const unused = new Set([
    ...["drive", "direct-flight", "charter-flight", "shuttle", "build-lab", "treat", "give", "take", "cure"],
    ...[
      "archive",
      "rendezvous",
      "supply-run",
      "moving another pawn",
      "discard",
      "arrange",
      "continue",
      "agree",
    ],
    ...["medevac", "curfew", "ring-vaccination", "prefab-lab", "early-warning"],
  ]);
  const series = { bot: "quick", seed: "test", epidemics: 5, hands: "open" };
  for (let index = 0; index < 40 && unused.size > 0; index++) {
    playOut(rapidResponse, dealGame(series, index), "quick", "test", (_seat, command) => {
      unused.delete(command.event ?? command.do);
      if (command.do === "drive" && command.pawn !== undefined) unused.delete("moving another pawn");
    });
  }
  expect([...unused]).toEqual([]);
});
