import type { Advance } from "@feverline/rules/engine/game";
import { assumeAlias, newAlias } from "@feverline/rules/paper-ghosts/cover";
import { world1961 } from "@feverline/rules/paper-ghosts/map";
import { setUpPractice } from "@feverline/rules/paper-ghosts/practice";
import type { CoverSpace, GhostState } from "@feverline/rules/paper-ghosts/state";

const SEATS = [
  {
    character: "interpreter",
    city: "washington",
    hand: ["anchorage", "tokyo", "sydney", "manila", "karachi"],
    alias: { name: "Dominique Sarre", ability: "correspondent" },
  },
  {
    character: "auditor",
    city: "mexico-city",
    hand: ["panama-city", "paramaribo", "santiago"],
    alias: { name: "Hilary Quennell", ability: "trade-attache" },
  },
];

const COVER: CoverSpace[] = [
  "blank",
  "blank",
  "discard",
  "blank",
  "liability",
  "discard",
  "liability",
  "burn",
];

const PILES = [
  ["lima", "cairo", "escalation", "baku", "hanoi", "tunis"],
  [
    "sofia",
    "lagos",
    "gander",
    "yakutsk",
    "colombo",
    "escalation",
    "riyadh",
    "norilsk",
    "helsinki",
    "conakry",
  ],
];

const THREAT_TOP = ["calcutta", "havana"];
/** The incident takes the last, and the escalation the one before it. */
const THREAT_BOTTOM = ["addis-ababa", "moscow"];
const THREAT_DISCARD = ["london", "washington", "shanghai", "sverdlovsk"];

/** The practice mission, well under way, with both decks stacked for the lesson. */
export function begin(): Advance<GhostState> {
  const state = setUpPractice({
    seed: "tutorial",
    runners: SEATS.map(() => ({ person: 0, bot: false, host: true })),
    options: { characters: SEATS.map(({ character }) => character) },
  });
  const placed = [...THREAT_TOP, ...THREAT_BOTTOM, ...THREAT_DISCARD];
  Object.assign(state, {
    seats: SEATS.map(({ character, city, hand }) => ({
      character,
      city,
      hand: [...hand],
      traits: [],
      stored: null,
    })),
    steps: [],
    phase: "actions",
    turn: 1,
    active: 0,
    actionsLeft: 4,
    playerDeck: PILES.flat(),
    piles: PILES.map((pile) => ({ size: pile.length, armed: true })),
    threatDeck: [...THREAT_TOP, ...world1961.ids.filter((city) => !placed.includes(city)), ...THREAT_BOTTOM],
    threatDiscard: [...THREAT_DISCARD],
    incidentEffects: { moscow: { kind: "reinforcements", cities: ["baku", "east-berlin"] } },
    agents: { washington: 1, london: 2, havana: 3, shanghai: 2, sverdlovsk: 1 },
    teams: [{ affiliation: "neutral", city: "luanda" }],
    hidden: [{ objective: "practice-instructor", city: "sao-paulo" }],
  } satisfies Partial<GhostState>);
  for (const [seat, { character, alias }] of SEATS.entries()) {
    assumeAlias(state, seat, newAlias({ id: `${character}-1`, character, face: [], ...alias }), [...COVER]);
  }
  return { state, events: [{ type: "turn-started", seat: 0, turn: 1 }] };
}
