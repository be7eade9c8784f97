import type { Advance } from "@feverline/rules/engine/game";
import { world } from "@feverline/rules/map/world";
import { setCases } from "@feverline/rules/outbreak/cases";
import type { OutbreakState } from "@feverline/rules/outbreak/state";
import { strainOf } from "@feverline/rules/outbreak/strains";
import { setUp } from "@feverline/rules/rapid-response/setup";

const SEATS = [
  {
    character: "sequencer",
    city: "atlanta",
    hand: ["winnipeg", "halifax", "recife", "lisbon", "yakutsk", "suva"],
  },
  {
    character: "clinician",
    city: "dublin",
    hand: ["manaus", "luanda", "accra", "muscat", "alexandria", "las-palmas", "tamanrasset"],
  },
];

const CASES = {
  manaus: 3,
  luanda: 3,
  kyiv: 1,
  chengdu: 2,
  perth: 1,
  anchorage: 1,
  "addis-ababa": 1,
  irkutsk: 1,
};

const PILES = [
  ["vancouver", "curfew", "antananarivo", "epidemic", "busan", "stockholm"],
  ["medevac", "darwin", "la-paz", "naples", "dakar", "cebu", "epidemic", "tashkent", "sydney", "guadalajara"],
];

const INFECTION_TOP = ["kyiv", "luanda"];
const INFECTION_BOTTOM = "yekaterinburg";
const INFECTION_DISCARD = ["chengdu", "perth", "anchorage", "addis-ababa", "irkutsk"];

/** Late in a game, two cures from the end, with both decks stacked for the lesson. */
export function begin(): Advance<OutbreakState> {
  const state = setUp({
    seed: "tutorial",
    runners: SEATS.map(() => ({ person: 0, bot: false, host: true })),
    options: { epidemics: 4, characters: SEATS.map(({ character }) => character) },
  });
  const placed = [...INFECTION_TOP, INFECTION_BOTTOM, ...INFECTION_DISCARD];
  Object.assign(state, {
    seats: SEATS.map((seat) => ({ ...seat, hand: [...seat.hand], traits: [seat.character], stored: null })),
    steps: [],
    phase: "actions",
    turn: 1,
    actionsLeft: 4,
    playerDeck: PILES.flat(),
    piles: PILES.map((pile) => ({ size: pile.length, armed: true })),
    infectionDeck: [
      ...INFECTION_TOP,
      ...world.ids.filter((city) => !placed.includes(city)),
      INFECTION_BOTTOM,
    ],
    infectionDiscard: [...INFECTION_DISCARD],
    cures: { ember: "none", rime: "cured", ochre: "none", sloe: "cured" },
    outbreaks: 2,
    epidemics: 2,
  } satisfies Partial<OutbreakState>);
  for (const [city, count] of Object.entries(CASES)) setCases(state, city, strainOf(world, city), count);
  return { state, events: [{ type: "turn-started", seat: 0, turn: 1 }] };
}
