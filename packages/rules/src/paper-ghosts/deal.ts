import type { Play } from "../engine/module.ts";
import { pick, randomIndex, shuffle } from "../engine/random.ts";
import { hooks } from "../engine/rules.ts";
import type { CardId, CityId, NoFields } from "../engine/vocabulary.ts";
import { OPENING_COUNTS } from "../play/counted-deck.ts";
import { buildPlayerDeck, dealHands } from "../play/player-deck.ts";
import { placeAgents } from "./agents.ts";
import { isUnknown } from "./objectives.ts";
import { ESCALATION, ESCALATIONS, type GhostModule, type GhostPlay, type Objective } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    /** The objectives, marks, aliases and funded events are in place. */
    "deal-mission": NoFields;
  }
  interface Hooks<P, S> {
    /** The cards that stay out of the player deck. A handler may add to the list. */
    withholding: (play: Play<S>, cards: CardId[]) => void;
  }
}

/** What an objective asks for, as a story or the practice mission writes it. */
export type Assignment = (
  | { targets: CityId[] }
  | { candidates: CityId[] }
  | { task: string; needed: number; cities?: CityId[] }
) &
  Pick<Objective, "byEscalation" | "itinerary"> & { withinTurns?: number };

export function objectiveFor(
  { id, title, text }: Pick<Objective, "id" | "title" | "text">,
  assignment: Assignment,
): Objective {
  const objective: Objective = {
    id,
    title,
    text,
    status: "open",
    targets: null,
    candidates: [],
    ruledOut: [],
    task: null,
  };
  if ("targets" in assignment) objective.targets = [...assignment.targets];
  else if ("candidates" in assignment) objective.candidates = [...assignment.candidates];
  else {
    const { task: kind, needed, cities = [] } = assignment;
    objective.task = { kind, needed, done: 0, cities: [...cities] };
  }
  return objective;
}

/** P9. */
function seedAgents(play: GhostPlay): void {
  const { now: state, board } = play;
  state.threatDeck = shuffle(state.rng, [...board.ids]);
  state.threatDeck.splice(0, OPENING_COUNTS.length).forEach((city, index) => {
    state.threatDiscard.unshift(city);
    play.events.push({ type: "threat-card", city, from: "top" });
    placeAgents(play, city, OPENING_COUNTS[index] ?? 0);
  });
}

/** P7 and P9 to P11. */
export const deal: GhostModule = {
  id: "deal",
  steps: {
    "deal-mission"(play) {
      const { now: state, board } = play;
      state.hidden = state.objectives
        .filter(isUnknown)
        .map(({ id, candidates }) => ({ objective: id, city: pick(state.rng, candidates) }));
      const withheld = state.hidden.map(({ city }) => city);
      for (const hook of hooks(play, "withholding")) hook(play, withheld);
      seedAgents(play);
      const cards = shuffle(state.rng, [
        ...board.ids.filter((id) => !withheld.includes(id)),
        ...state.funded,
      ]);
      dealHands(state, cards);
      buildPlayerDeck(state, cards, ESCALATIONS, ESCALATION);
      state.active = randomIndex(state.rng, state.seats.length);
    },
  },
};
