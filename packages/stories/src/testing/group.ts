import { awaited } from "@feverline/rules/engine/game";

/** One person who runs every seat of a campaign, and can end a game by decree. */
export abstract class CampaignGroup<O> {
  private readonly rules;
  private readonly bestOutcome: O;
  record;
  state;
  /** The option to take where one with this id is offered. Otherwise it is the first. */
  preferred: string[] = [];

  constructor(rules, bestOutcome: O, options = {}, edition = 1) {
    this.rules = rules;
    this.bestOutcome = bestOutcome;
    this.record = this.rules.start(options, edition);
  }

  sit(seats = 2, options = {}, seed = `game ${this.record.campaign.results.length}`) {
    const runners = Array.from({ length: seats }, () => ({ person: 0, bot: false, host: true }));
    this.state = this.rules.engine.setup({
      seed,
      runners,
      options: { record: this.record, ...options },
      undo: false,
    }).state;
    return this;
  }

  get prompt() {
    return this.state.prompt;
  }

  /** The values that an option of the open decision offers, or `undefined` if it is not offered. */
  offered(id: string) {
    return this.prompt.options.find((option) => option.id === id)?.parts[0].values;
  }

  do(command, seat = awaited(this.state)[0]) {
    const outcome = this.rules.engine.advance(this.state, seat, command);
    if (!outcome.ok) throw new Error(`${JSON.stringify(command)}: ${outcome.refusal.message}`);
    return this;
  }

  choose(pick: string, ...details: string[]) {
    return this.do({ do: "propose", prompt: this.prompt.id, picks: [pick], details });
  }

  /** Answers everything, up to a decision on this topic or until nothing is asked. */
  goOn(topic?: string) {
    while (this.prompt && (topic === undefined || this.prompt.topic !== topic)) {
      const [seat] = this.prompt.seats;
      const answers = this.rules.engine.legal(this.rules.engine.view(this.state, { seats: [seat] }), seat);
      this.do(answers.find(({ picks }) => this.preferred.includes(picks?.[0])) ?? answers[0]);
    }
    return this;
  }

  /** Ends the game in hand, and stops at the first question after it. */
  abstract end(outcome: O): this;

  close() {
    this.record = this.rules.close(this.record, this.goOn().state, {
      date: "1970-01-01T00:00:00.000Z",
      people: [],
    });
    return this;
  }

  play(...outcomes: O[]) {
    for (const outcome of outcomes) this.sit().end(outcome).close();
    return this;
  }

  /** Plays on until this month is next, winning every game. */
  reach(month: number) {
    while (this.record.campaign.month < month) this.play(this.bestOutcome);
    return this;
  }
}
