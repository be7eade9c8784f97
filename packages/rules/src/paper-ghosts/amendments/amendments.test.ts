import { describe, expect, test } from "vitest";
import { schedule } from "../../engine/steps.ts";
import { paperGhostsInBrowser, unseal } from "../browser.ts";
import { paperGhosts } from "../game.ts";
import { ALLIED, at, DRAWS, NEUTRAL, TRACK, table } from "../testing/table.ts";
import { amendmentModules } from "./all.ts";

const ESCALATING = ["escalation", ...DRAWS];
const MOLE = { id: "mole", candidates: ["london", "lisbon", "reykjavik"], hidden: "lisbon" };

function under(amendment: string, position = {}, task?) {
  return table(position, { amendments: [amendment], task });
}

function cities(game, kind: string): string[] {
  return game.view("spectator").tokens.flatMap((token) => (token.kind === kind ? token.city : []));
}

test("C5 a browser has no amendment until it loads it", async () => {
  const ids = amendmentModules.map(({ id }) => id);
  expect(paperGhostsInBrowser.lacks({ ...table().view(0), modules: ids })).toEqual(ids);
  const view = { ...table().view(0), modules: ids };
  await unseal(view);
  expect(paperGhostsInBrowser.rules(view).commands).toEqual(paperGhosts.rules(view).commands);
});

describe("dead letters", () => {
  test("a card posted at one safehouse is collected at another, for no action", () => {
    under("dead-letters", {
      seats: [{ hand: ["moscow"] }, { city: "lima" }],
      safehouses: ["washington", "lima"],
    })
      .do("post-letter", { card: "moscow" })
      .expect({ actionsLeft: 3 })
      .do("end-turn")
      .do("collect-letter", { card: "moscow" })
      .expect({ "seats.1.hand": ["moscow"], actionsLeft: 4 })
      .refuses("no-letter", "collect-letter", { card: "moscow" });
  });

  test("the box holds three city cards, and opens only at a safehouse", () => {
    const game = under("dead-letters", at("washington", ...ALLIED, "overtime"));
    game.refuses("not-a-city-card", "post-letter", { card: "overtime" });
    for (const card of ALLIED.slice(0, 3)) game.do("post-letter", { card });
    game.refuses("box-full", "post-letter", { card: "lisbon" }).do("drive", { to: "gander" });
    game.refuses("no-safehouse", "collect-letter", { card: "gander" });
  });
});

describe("false reports", () => {
  test("a report doubles its city's threat card, and each escalation files another", () => {
    const game = under("false-reports", {
      threatDiscard: ["lima", "cairo", "tunis"],
      playerDeck: ESCALATING,
      escalations: 4,
    }).do("end-turn");
    game.expect({ "agents.lima": 2, "agents.tunis": 1, "incidents.petropavlovsk": 1 });
    expect(cities(game, "report")).toEqual(["lima", "cairo", "petropavlovsk"]);
  });

  test("discrediting one counts towards the task", () => {
    under(
      "false-reports",
      { ...at("lima"), threatDiscard: ["lima", "santiago"] },
      { task: "discredit", needed: 2 },
    )
      .do("discredit")
      .refuses("no-report", "discredit")
      .refuses("not-acquired", "acquire", { objective: "task" })
      .do("drive", { to: "santiago" })
      .expect({ "objectives.0.status": "open" })
      .do("discredit")
      .expect({ "objectives.0.status": "complete" });
  });
});

describe("forgeries", () => {
  test("a false candidate's card is withheld with the true one's", () => {
    const game = under("forgeries", { objectives: [MOLE] });
    schedule({ now: game.state }, { step: "deal-mission" });
    const { playerDeck, seats } = game.send(0, "prefer").state;
    const dealt = [...playerDeck, ...seats.flatMap(({ hand }) => hand)];
    expect(MOLE.candidates.filter((city) => dealt.includes(city))).toHaveLength(1);
  });

  test("an enquiry on the spot rules a candidate out, or finds the target", () => {
    const game = under("forgeries", { ...at("london"), objectives: [MOLE] })
      .do("enquire")
      .refuses("no-candidate", "enquire");
    game.refuses("nothing-to-undo", "undo").do("drive", { to: "lisbon" }).do("enquire");
    expect(game.view(1).objectives[0]).toMatchObject({ ruledOut: ["london"], targets: ["lisbon"] });
  });
});

describe("the defector", () => {
  const escort = { task: "escort", needed: 1, cities: ["sydney", "manila"] };

  test("travels one route a turn, draws a watcher, and completes the task on arrival", () => {
    const game = under("defector", { seats: [{ city: "sydney", cover: TRACK }, {}] }, escort)
      .refuses("no-route", "escort", { to: "manila" })
      .do("escort", { to: "hollandia" })
      .refuses("once-a-turn", "escort", { to: "manila" })
      .do("end-turn")
      .refuses("no-defector", "escort", { to: "gander" })
      .do("end-turn")
      .do("escort", { to: "manila" })
      .expect({ "objectives.0.status": "complete", "seats.0.city": "manila", "seats.0.cover.length": 3 });
    expect(cities(game, "defector")).toEqual([]);
  });

  test("is lost to an incident, unless in a safehouse", () => {
    const struck = (safehouses: string[]) =>
      under("defector", { agents: { sydney: 3 }, safehouses }, escort).do("end-turn");
    struck([]).expect({ "objectives.0.status": "failed", result: null });
    struck(["sydney"]).expect({ "objectives.0.status": "open" });
  });
});

test("a summit, once a game, gives a city and its card another affiliation", () => {
  const position = {
    ...at("lima", ...ALLIED.slice(0, 3), ...NEUTRAL.slice(0, 4)),
    safehouses: ["lima"],
    teams: [{ affiliation: "allied", city: "lima" }],
    agents: { lima: 2 },
  };
  under("summits", at("washington", ...NEUTRAL)).refuses("headquarters", "convene", {
    cards: NEUTRAL.slice(0, 3),
  });
  under("summits", position, { task: "convene", needed: 1, cities: ["cairo"] })
    .refuses("wrong-cards", "convene", { cards: NEUTRAL.slice(0, 3) })
    .do("convene", { cards: ALLIED.slice(0, 3) })
    .refuses("once-a-game", "convene", { cards: NEUTRAL.slice(1, 4) })
    .do("drive", { to: "santiago" })
    .do("scheduled-flight", { to: "lima" })
    .do("end-turn")
    .expect({ "agents.lima": 0, playerDiscard: ALLIED.slice(0, 3), "objectives.0.status": "open" });
});

describe("the inspector", () => {
  test("follows the nearest character outside a safehouse, and watches their city", () => {
    const game = under("inspector", {
      seats: [{ city: "london", cover: TRACK }, { city: "helsinki" }],
      safehouses: ["helsinki"],
    });
    expect(cities(game.do("end-turn"), "inspector")).toEqual(["east-berlin"]);
    game.do("end-turn").expect({ "seats.0.cover.length": 2 });
  });

  test("is sent to the city of a discarded card, and waits while everyone is sheltered", () => {
    const game = under("inspector", at("washington", "lima", "moscow")).refuses("already-there", "mislead", {
      card: "moscow",
    });
    expect(cities(game.do("mislead", { card: "lima" }).do("end-turn"), "inspector")).toEqual(["lima"]);
  });
});

test("a checkpoint stops teams and costs a pawn a card, until it is tunnelled from next door", () => {
  const crossing = { affiliation: "soviet", from: "washington", to: "havana" };
  const position = { ...at("washington", "lima"), teams: [{ affiliation: "soviet", city: "washington" }] };
  under("checkpoints", position)
    .refuses("toll-due", "drive", { to: "havana" })
    .do("drive", { to: "havana", pay: ["lima"] });
  under("checkpoints", position, { task: "tunnel", needed: 1 })
    .refuses("checkpoint", "drive-team", crossing)
    .refuses("too-far", "tunnel", { city: "sofia", card: "lima" })
    .do("tunnel", { city: "havana", card: "lima" })
    .do("drive-team", crossing)
    .do("drive", { to: "havana" })
    .expect({ "objectives.0.status": "complete" });
});

test("a planted story draws off one incident elsewhere in its region", () => {
  const planted = (card: string) =>
    under("planted-stories", { ...at("washington", card, "hanoi"), agents: { sydney: 3, hollandia: 3 } }).do(
      "plant-story",
      { card },
    );
  planted("shanghai")
    .refuses("story-running", "plant-story", { card: "hanoi" })
    .do("end-turn")
    .expect({ incidents: { hollandia: 1 }, "agents.shanghai": 3 });
  planted("lima")
    .do("end-turn")
    .expect({ incidents: { sydney: 1, hollandia: 1 }, "agents.lima": 0 });
});

test("the ghost counts for acquiring, does not sweep, and is gone at the next escalation", () => {
  const cards = ["baku", "riyadh", "karachi"];
  const written = (position = {}) =>
    under("own-ghost", { ...at("washington", ...cards), ...position })
      .refuses("wrong-cards", "write-ghost", { city: "lima", cards })
      .do("write-ghost", { city: "norilsk", cards });
  written().do("acquire", { objective: "far" }).expect({ "result.outcome": "clean" });
  written({ playerDeck: ESCALATING, agents: { norilsk: 1 } })
    .do("end-turn")
    .expect({ "agents.norilsk": 1 })
    .refuses("no-active-team", "acquire", { objective: "far" });
});

test("a red alert starts with three incidents, each of which a card of its side talks down", () => {
  const threatDiscard = ["tunis", "lima", "cairo", "moscow"];
  under("red-alert", { ...at("lima", "recife", "london"), threatDiscard }, { task: "talk-down", needed: 1 })
    .refuses("wrong-cards", "talk-down", { card: "london" })
    .do("talk-down", { card: "recife" })
    .expect({ incidents: { cairo: 1, moscow: 1 }, "objectives.0.status": "complete" })
    .refuses("no-incident", "talk-down", { card: "london" });
});
