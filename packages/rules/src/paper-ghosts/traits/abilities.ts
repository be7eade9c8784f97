import { hasTrait } from "../../engine/state.ts";
import { AGENTS_PER_CITY, type GhostModule } from "../state.ts";
import { adjusting, withQuirk } from "./trait.ts";

/** What an alias does for a living (P5). */
export const abilityModules: readonly GhostModule[] = [
  withQuirk("trade-attache", "keeps-neutral-tickets"),
  withQuirk("correspondent", "flies-to-soviet-cities"),
  { id: "house-agent", hooks: { buildsWithoutCard: ({ now }, seat) => hasTrait(now, seat, "house-agent") } },
  adjusting("customs-officer", "agents-neutralized", AGENTS_PER_CITY),
  adjusting("impresario", "cards-to-assemble", -1),
  adjusting("piano-tuner", "cover-to-surveillance", -1),
];

export const ABILITIES: readonly string[] = abilityModules.map(({ id }) => id);

/** For an alias that nobody names. There is one for every page of every passport. */
export const STOCK_NAMES: readonly string[] = [
  "Robin Ashgrove",
  "Dominique Sarre",
  "Kim Halloran",
  "Sasha Brandvold",
  "Noor Castellan",
  "Leslie Thackwray",
  "Andrea Molnar",
  "Jean Okoro",
  "Francis Delacorte",
  "Toni Wexford",
  "Hilary Quennell",
  "Mischa Lindqvist",
  "Carey Fontaine",
  "Alexis Marangos",
  "Vivian Oyelaran",
];
