import type { CityId } from "../engine/vocabulary.ts";

/** L20, by character. */
export const HOME_CITIES: Readonly<Record<string, CityId>> = {
  archivist: "dublin",
  controller: "accra",
  clinician: "alexandria",
  rigger: "suva",
  warden: "la-paz",
  courier: "naples",
  sequencer: "busan",
  apprentice: "halifax",
  skipper: "reykjavik",
  announcer: "luanda",
  mason: "guadalajara",
};
