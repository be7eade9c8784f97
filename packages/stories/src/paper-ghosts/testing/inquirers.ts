import { note } from "@feverline/rules/campaign/annals";
import { pick, type Rng, randomFraction, seedRng } from "@feverline/rules/engine/random";
import { SERVER } from "@feverline/rules/engine/vocabulary";
import { sitesOf } from "@feverline/rules/paper-ghosts/pieces";
import { Group } from "./group.ts";

/** Late enough for every cable. */
const LATE_TURN = 9;

/** A group of the second edition, whose authors can be chosen and whose games go as it is told. */
export class Inquirers extends Group {
  constructor(authors?: string[], options = {}) {
    super(options, 2);
    if (authors) this.record.concealed.authors = authors;
  }

  get inquiry() {
    return this.record.marks.inquiry;
  }

  /** Lets the month's cable come, and stops at it. */
  awaitCable() {
    this.goOn().state.turn = LATE_TURN;
    return this.do({ do: "prefer", stopOnce: false });
  }

  /** Ends the game, with those objectives complete that pass the test. */
  endWith(isMet: (id: string) => boolean) {
    for (const objective of this.goOn().state.objectives)
      if (isMet(objective.id)) objective.status = "complete";
    return this.state.result ? this : this.do({ do: "concede" }, SERVER);
  }

  /** Plays every game before this month so, cables and all. */
  playUntil(month: number, isMet: (id: string) => boolean) {
    const { campaign } = this.record;
    if (campaign.ending || campaign.month >= month) return this;
    return this.sit().awaitCable().endWith(isMet).close().playUntil(month, isMet);
  }
}

/** What a real game would have left in the marks and the annals. */
function leaveTraces({ state }: Inquirers, rng: Rng): void {
  const play = { now: state } as Parameters<typeof note>[0];
  const { ghosts, tunnels, pin } = state.dossier.inquiry;
  if (pin && randomFraction(rng) < 0.2) pin.credit = 0;
  for (const ghost of ghosts.filter(({ city }) => sitesOf(state, "informant").includes(city))) {
    const isLast = state.campaign.month === 12;
    if (randomFraction(rng) < (isLast ? 0.2 : 0.5) || (isLast && !state.modules.includes("farewell")))
      continue;
    ghost.fate = isLast ? "seen-off" : pick(rng, ["exposed", "retired", "run"] as const);
    note(play, { kind: `ghost-${ghost.fate}` as "ghost-run", seat: 0, city: ghost.city, about: ghost.name });
  }
  if (state.objectives.some(({ id, status }) => id === "under-the-wire" && status === "complete")) {
    tunnels.push({ from: "lisbon", to: "east-berlin" });
    note(play, { kind: "tunnel-dug", seat: 0, city: "east-berlin", about: "Lisbon" });
  }
}

/** A year in which each objective is met with this chance, and each vote but the `preferred` goes by chance. */
export function yearOfChance(
  seed: string,
  chance: number,
  authors: string[],
  preferred: string[],
): Inquirers {
  const rng = seedRng(seed);
  const group = new Inquirers(authors);
  const vote = (): void => {
    while (group.goOn("story").prompt) {
      const ids: string[] = group.prompt.options.map(({ id }) => id);
      group.choose(ids.find((id) => preferred.includes(id)) ?? pick(rng, ids));
    }
  };
  while (!group.record.campaign.ending) {
    group.sit();
    vote();
    if (randomFraction(rng) < 0.9) group.awaitCable();
    vote();
    if (randomFraction(rng) < 0.1) group.loseCover(8).goOn();
    for (const objective of group.state.objectives)
      if (randomFraction(rng) < chance) objective.status = "complete";
    leaveTraces(group, rng);
    group.endWith(() => false);
    vote();
    group.close();
  }
  return group;
}
