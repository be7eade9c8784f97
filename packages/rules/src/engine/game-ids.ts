/** The games that can be played at a table of their own. An id is stored, and so is permanent. */
export const SINGLE_GAME_IDS = ["rapid-response", "paper-ghosts"] as const;
/** The games that have a campaign. A game may be in both lists. */
export const CAMPAIGN_GAME_IDS = ["long-year", "paper-ghosts"] as const;

export const GAME_IDS = [...new Set([...SINGLE_GAME_IDS, ...CAMPAIGN_GAME_IDS])];
