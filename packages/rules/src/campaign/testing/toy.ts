import { clone } from "../../engine/clone.ts";
import { endGame } from "../../engine/steps.ts";
import { SERVER } from "../../engine/vocabulary.ts";
import { world } from "../../map/world.ts";
import { blankState } from "../../play/blank.ts";
import { commonModules } from "../../play/modules.ts";
import { commonView } from "../../play/view.ts";
import { note } from "../annals.ts";
import { openCampaign } from "../campaign.ts";
import { decide } from "../decisions.ts";
import { campaignTable } from "../table.ts";

/** The smallest game that the frame can carry: a seat ends it by decree, and an upgrade is a sticker. */
const decree = {
  id: "decree",
  commands: {
    win: { timing: "free", args: {}, run: (play) => endGame(play, { outcome: "won", reason: "objectives" }) },
    lose: { timing: "free", args: {}, run: (play) => endGame(play, { outcome: "lost", reason: "cards" }) },
    wave: {
      timing: "action",
      args: { city: "city" },
      run: (play, seat, { city }) => note(play, { kind: "waved", seat, city }),
    },
    meet: {
      timing: "action",
      args: {},
      run({ now }) {
        now.objectives[0].status = "complete";
      },
    },
  },
  steps: { stuck: ({ now }, { picks }) => now.stickers.push(...picks) },
};

export const toyGame = {
  definition: {
    id: "long-year",
    base: [...commonModules, decree],
    optional: [campaignTable, { id: "ferries" }, { id: "masts" }],
    view: commonView,
  },
  funding: { start: 2, min: 0, max: 5 },
  vocabulary: {
    conditions: {},
    effects: { stick: { apply: ({ now }, { sticker }) => now.stickers.push(sticker) } },
    words: { stickers: ({ now }) => now.stickers.join() },
  },
  inventory: {
    cities: world.ids,
    characters: ["ana", "bo", "cy", "di"],
    events: ["rain", "wind", "snow", "hail"],
    outcomes: ["won", "lost"],
    goalFault: (goal, amendments) => (goal && !amendments.includes(goal) ? `it needs ${goal}` : undefined),
  },
  newMarks: () => ({ marks: { stickers: [] }, concealed: "under the foil" }),
  begin: (setup, marks) => ({ ...blankState("long-year", "world", "open", setup), ...marks, objectives: [] }),
  keep: ({ stickers }) => ({ marks: { stickers }, concealed: "under the foil" }),
  restore: (state, marks) => Object.assign(state, marks),
  setObjectives({ now }, objectives) {
    now.objectives = objectives.map(({ id, title }) => ({ id, title, status: "open" }));
  },
  changeObjectives({ now }, { added, dropped }) {
    const kept = now.objectives.filter(({ id }) => !dropped.includes(id));
    now.objectives = [...kept, ...added.map(({ id, title }) => ({ id, title, status: "open" }))];
  },
  objectives: ({ objectives, result }) =>
    objectives.map(({ status, ...rest }) => ({
      ...rest,
      status: result && status === "open" ? "failed" : status,
    })),
  prepare: ({ now }) => [...now.seats.map((_, seat) => ({ step: "cast", seat })), { step: "fund" }],
  verdict: ({ outcome }) => {
    const won = outcome === "won";
    return { advance: won, bonus: won, fundingChange: won ? -1 : 2 };
  },
  aftermath: () => [],
  improve: () => [decide({ topic: "upgrade", options: [{ id: "red" }, { id: "blue" }] }, { step: "stuck" })],
  score: ({ now }) => [
    { label: "Wins", points: now.campaign.results.filter(({ outcome }) => outcome === "won").length },
    { label: "Stickers", points: now.stickers.length },
  ],
};

export const card = (id, more = {}) => ({ id, title: id, text: `The text of ${id}.`, ...more });

export function toyStory(parts = {}) {
  return {
    start: {
      characters: ["ana", "bo", "cy"].map((id) => ({ id, name: id.toUpperCase() })),
      events: ["rain", "wind", "snow"],
    },
    months: Array.from({ length: 12 }, (_, index) => ({
      briefing: card(`briefing-${index + 1}`),
      objectives: [{ id: `goal-${index + 1}`, title: "Goal", text: "Do it.", goal: null }],
      bonus: card(`bonus-${index + 1}`),
      debriefs: { won: card(`won-${index + 1}`), lost: card(`lost-${index + 1}`) },
      ...parts.month?.[index + 1],
    })),
    deck: [],
    files: [],
    crates: [],
    amendments: [],
    reserve: [],
    endings: [card("the-end")],
    ...parts,
  };
}

export const person = (id, more = {}) => ({ person: id, bot: false, host: id === 0, ...more });

/** A group playing the toy campaign. Every state goes through JSON, as it does on a server. */
export class Group {
  constructor(story = toyStory(), runners = [person(0), person(1)]) {
    this.rules = openCampaign([{ game: toyGame, story }]);
    this.record = this.rules.start();
    this.sit(runners);
  }

  sit(runners = this.runners) {
    this.runners = runners;
    const { state, events } = this.rules.engine.setup({
      seed: "toy",
      runners,
      options: { record: this.record },
    });
    this.state = state;
    this.events = events;
    return this;
  }

  get prompt() {
    return this.state.prompt;
  }

  /** The ids of the cards read out in this match. */
  get told() {
    return this.events.flatMap((event) => (event.type === "story-told" ? event.card.id : []));
  }

  try(seat, command) {
    const outcome = this.rules.engine.apply(this.state, seat, command);
    if (!outcome.ok) return outcome.refusal.code;
    this.state = JSON.parse(JSON.stringify(outcome.state));
    this.events.push(...outcome.events);
    return "ok";
  }

  do(seat, command) {
    const code = this.try(seat, command);
    if (code !== "ok") throw new Error(`${JSON.stringify(command)}: ${code}`);
    return this;
  }

  server(command) {
    return this.do(SERVER, command);
  }

  answer(seat, name, args = {}) {
    return this.do(seat, { do: name, prompt: this.prompt.id, ...args });
  }

  /** One proposes, and all agree. */
  choose(picks, more = {}) {
    this.answer(this.prompt.seats[0], "propose", { picks, ...more });
    while (this.prompt?.proposal) this.answer(this.prompt.seats[0], "vote", { agree: true });
    return this;
  }

  /** Gives the first answer to everything, up to a decision on this topic or until nothing is asked. */
  goOn(topic) {
    while (this.prompt && (topic === undefined || this.prompt.topic !== topic)) {
      const [seat] = this.prompt.seats;
      const { engine } = this.rules;
      this.do(seat, engine.legal(engine.view(this.state, { seats: [seat] }), seat)[0]);
    }
    return this;
  }

  close() {
    const people = this.runners.map((runner) => `person ${runner.person}`);
    this.record = clone(this.rules.close(this.record, this.goOn().state, { date: "2031-03-04", people }));
    return this;
  }

  /** Plays games with these endings, and sits down to the next. */
  play(...endings) {
    for (const ending of endings) {
      this.goOn().do(this.state.active, { do: ending }).close();
      if (!this.record.campaign.ending) this.sit();
    }
    return this;
  }
}
