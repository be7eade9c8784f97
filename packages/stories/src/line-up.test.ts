import { wantedSeats } from "@feverline/rules/campaign/line-up/line-up";
import { clone } from "@feverline/rules/engine/clone";
import { SERVER } from "@feverline/rules/engine/vocabulary";
import { describe, expect, test } from "vitest";
import { GAMES } from "./testing/frozen.ts";

const person = (id: number) => ({ person: 10 + id, bot: false, host: id === 0 });
const BOT = { person: 2, bot: true, host: false };

/** The game after those that a group has won, with each seat's habits from the last of them. */
class Evening {
  constructor(group, runners = [person(0), person(1)], habits = undefined) {
    this.engine = group.rules.engine;
    this.last = group.state;
    habits ??= runners.map((_, seat) =>
      group.state?.seats[seat] ? group.rules.habits(group.state, seat) : [],
    );
    this.setup = { seed: "evening", runners, options: { record: group.record, habits } };
    this.state = this.engine.setup(this.setup).state;
  }

  get lineUp() {
    return this.state.lineUp;
  }

  try(seat, command) {
    const outcome = this.engine.apply(this.state, seat, command);
    if (outcome.ok) this.state = JSON.parse(JSON.stringify(outcome.state));
    return outcome.ok ? "ok" : outcome.refusal.code;
  }

  do(seat, command) {
    expect(this.try(seat, command)).toBe("ok");
    return this;
  }

  readiness(ready = true) {
    return { do: "be-ready", prompt: this.state.prompt.id, ready, revision: this.lineUp.revision };
  }

  ready(...seats) {
    for (const seat of seats) this.do(seat, this.readiness());
    return this;
  }

  /** As a program of the first release would. */
  answer(seat = this.state.prompt.seats[0]) {
    return this.do(seat, this.engine.legal(this.engine.view(this.state, { seats: [seat] }), seat)[0]);
  }

  /** Everyone gathers and reads, and their browsers say that they are at the line-up. */
  toLineUp(browsers = [...this.state.players.keys()].filter((seat) => !this.state.players[seat].bot)) {
    if (this.lineUp.stage === "gathering") this.ready(...browsers);
    while (this.lineUp.stage !== "choosing") this.answer();
    for (const seat of browsers) this.do(seat, this.readiness(false));
    return this;
  }

  slot(topic, owner = null) {
    return this.lineUp.slots.find(({ question }) => question.topic === topic && question.owner === owner);
  }

  free(topic, owner) {
    const { question, answer, taken } = this.slot(topic, owner);
    return question.options.map(({ id }) => id).filter((id) => ![...taken, ...answer.picks].includes(id));
  }

  pencil(seat, topic, owner, picks, more = {}) {
    return this.try(seat, { do: "pencil-in", topic, ...(owner === null ? {} : { owner }), picks, ...more });
  }

  get cast() {
    return this.state.seats.map(({ character }) => character);
  }

  get isDealt() {
    return this.state.playerDeck.length > 0;
  }
}

const EDITIONS = GAMES.flatMap((game) => [1, 2].map((edition) => ({ ...game, edition })));

describe.each(EDITIONS)("in edition $edition of $id", ({ Group, edition, outcomes: [best, worst] }) => {
  const january = new Group({}, edition);
  const february = new Group({}, edition).play(best);

  test("C14: with nothing changed, each person is ready twice in every game of the year, and keeps their character", () => {
    const group = new Group({}, edition).play(worst);
    for (; !group.record.campaign.ending; group.play(best)) {
      const evening = new Evening(group).toLineUp().ready(1, 0);
      expect(evening.isDealt).toBe(true);
      expect(evening.lineUp).toBeUndefined();
      expect(evening.cast).toEqual(evening.last.seats.map(({ character }) => character));
      const { funded, funding, events } = evening.state.campaign;
      expect(funded).toHaveLength(Math.min(funding, events.length));
      const kept = group.record.campaign.funded.filter((id) => events.includes(id)).slice(0, funded.length);
      expect(funded.slice(0, kept.length)).toEqual(kept);
    }
  });

  test("a program is asked the same prompts, and gets the same game, with a line-up as without", () => {
    const evening = new Evening(february);
    const plain = new Evening(february);
    plain.state = plain.engine.setup({ ...plain.setup, options: { record: february.record } }).state;
    while (plain.state.phase === "before") {
      expect(evening.state.prompt).toEqual(plain.state.prompt);
      expect(wantedSeats(evening.state)).toEqual(plain.state.prompt.seats);
      evening.answer();
      plain.answer();
    }
    expect(evening.state).toEqual(plain.state);
  });

  test("C14: people choose in any order, and nothing is final until all are ready", () => {
    const evening = new Evening(january).toLineUp();
    expect(evening.try(1, evening.readiness())).toBe("unchosen");
    const [first, second, third] = evening.free("character", 1);
    expect(evening.pencil(1, "character", 1, [first], { text: " Dr  Late " })).toBe("ok");
    expect(evening.pencil(0, "character", 0, [first])).toBe("taken");
    expect(evening.pencil(0, "character", 1, [second])).toBe("not-asked");
    evening.ready(1).pencil(0, "character", 0, [second]);
    expect(evening.lineUp.ready).toEqual([11]);
    evening.do(1, evening.readiness(false)).ready(0);
    expect(evening.cast).toEqual([null, null]);
    expect(wantedSeats(evening.state)).toEqual([1]);
    evening.pencil(0, "character", 0, [third]);
    expect(evening.ready(1).isDealt).toBe(false);
    expect(evening.ready(0).cast).toEqual([third, first]);
    expect(evening.state.campaign.roster.find(({ id }) => id === first).name).toBe("Dr Late");
  });

  test("C14: nobody has agreed to events that they have not seen", () => {
    const evening = new Evening(february).toLineUp().ready(0);
    const early = evening.readiness();
    const picks = evening.slot("events").answer.picks.with(0, evening.free("events", null)[0]);
    evening.pencil(1, "events", null, picks);
    expect(evening.try(0, early)).toBe("line-up-changed");
    expect(evening.ready(1).isDealt).toBe(false);
    expect(evening.ready(0).state.campaign.funded).toEqual(picks);
  });

  test("C14: a program at the same table gets its own prompts once the person before it is ready", () => {
    const evening = new Evening(february).ready(0).answer(1);
    expect(evening.lineUp.stage).toBe(null);
    evening.toLineUp([0]).ready(0);
    expect(evening.state.prompt).toMatchObject({ topic: "character", seats: [1] });
    while (!evening.isDealt) evening.answer();
    expect(evening.cast[0]).toBe(evening.last.seats[0].character);
  });

  test("C9, C14: a correction is a vote, after which everyone says again that they are ready", () => {
    const evening = new Evening(february).ready(0);
    const prompt = evening.state.prompt.id;
    evening.do(1, { do: "propose", prompt, picks: ["correct-funding"], details: ["1"] }).answer();
    expect(evening.lineUp).toMatchObject({ stage: "gathering", ready: [] });
    expect(evening.toLineUp().slot("events").answer.picks).toHaveLength(1);
  });

  test("C14: a seat whose character has retired must choose, and the group chooses for a bot", () => {
    const record = clone(february.record);
    record.campaign.roster.find(({ id }) => id === february.state.seats[0].character).retired = true;
    const evening = new Evening({ ...february, record }, [person(0), person(1), BOT]).toLineUp();
    expect(evening.slot("character", 0).answer.picks).toEqual([]);
    evening.pencil(1, "character", 2, evening.free("character", 2).slice(0, 1));
    expect(evening.try(0, evening.readiness())).toBe("unchosen");
    evening.pencil(0, "character", 0, evening.free("character", 0).slice(0, 1));
    expect(new Set(evening.ready(0, 1).cast).size).toBe(3);
    expect(evening.cast).not.toContain(null);
  });

  test("C6: a seat taken away at any moment before the deal leaves the game that the others would have had", () => {
    const [first, second] = new Evening(february).lineUp.habits;
    const punctual = new Evening(february, [person(0), person(2)]).toLineUp().ready(0, 1);
    const three = new Evening(february, [person(0), person(1), person(2)], [first, [], second]);
    for (let isLast = false; !isLast; three.answer()) {
      isLast = three.lineUp.stage === "choosing";
      const evening = Object.assign(new Evening(february), { state: three.state });
      evening.do(SERVER, { do: "drop-seat", seat: 1 });
      expect(evening.try(SERVER, { do: "drop-seat", seat: 1 })).toBe("too-few-seats");
      const { state } = evening.toLineUp().ready(0, 1);
      expect(state.seats).toEqual(punctual.state.seats);
      expect(state.identities).toEqual(punctual.state.identities);
    }
  });

  test.each([1, 2])("C6: seat %i can be taken away though the seat before it is settled", (gone) => {
    const [first, second] = new Evening(february).lineUp.habits;
    const punctual = new Evening(february).toLineUp().ready(0, 1);
    const habits = [first, second].toSpliced(gone, 0, []);
    // Those who have yet to open the line-up may be programs, so nobody before them is kept waiting.
    const evening = new Evening(february, [person(0), person(1), person(2)], habits).ready(0, 1, 2);
    while (evening.lineUp.stage !== "choosing") evening.answer();
    evening.state.lineUp.joined = [];
    evening.ready(...[0, 1].slice(0, gone));
    expect(evening.cast.indexOf(null)).toBe(gone);
    expect(evening.try(SERVER, { do: "drop-seat", seat: gone - 1 })).toBe("already-dealt");

    const { state } = evening.do(SERVER, { do: "drop-seat", seat: gone }).ready(0, 1);
    expect(state.seats).toEqual(punctual.state.seats);
    expect(state.identities).toEqual(punctual.state.identities);
  });

  test("C14: the cards are not dealt because the last who was unready has left", () => {
    const evening = new Evening(february, [person(0), person(1), person(2)]).toLineUp().ready(0, 1);
    expect(evening.do(SERVER, { do: "drop-seat", seat: 2 }).isDealt).toBe(false);
    expect(evening.ready(0, 1).isDealt).toBe(true);
  });
});

describe.each([1, 2])("in edition %i of Paper Ghosts", (edition) => {
  const { Group } = GAMES[1];

  test("P5: aliases that are made at the same time keep their faces, and differ in name and ability", () => {
    const evening = new Evening(new Group({}, edition)).toLineUp();
    evening.pencil(1, "character", 1, evening.free("character", 1).slice(0, 1));
    const { picks, details } = evening.slot("new-alias", 1).answer;
    evening.pencil(1, "new-alias", 1, picks, { details: details.with(0, "umber") });
    evening.ready(1).pencil(0, "character", 0, evening.free("character", 0).slice(0, 1));
    const [first, second] = evening.ready(0).state.identities.map(({ alias }) => alias);
    expect(second).toMatchObject({ ability: picks[0], face: details.with(0, "umber") });
    expect(first.name).not.toBe(second.name);
    expect(first.ability).not.toBe(second.ability);
  });

  test("P11: a seat travels under its last alias, or under another once that is burned", () => {
    const group = new Group({}, edition).reach(6);
    const last = group.state.identities[0].alias.id;
    const other = group.record.marks.aliases.findLast(({ id }) => id.startsWith(last.slice(0, -1))).id;
    const aliasWith = (record) => {
      const habits = [[group.state.seats[0].character, other], group.rules.habits(group.state, 1)];
      const evening = new Evening({ ...group, record }, undefined, habits).toLineUp().ready(0, 1);
      return evening.state.identities[0].alias.id;
    };
    expect(group.rules.habits(group.state, 0)).toContain(last);
    expect(other).not.toBe(last);
    expect(aliasWith(group.record)).toBe(other);
    const record = clone(group.record);
    record.marks.aliases.find(({ id }) => id === other).revealed = ["burn"];
    expect(aliasWith(record)).toBe(last);
  });
});
