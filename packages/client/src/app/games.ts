import { longYear } from "../games/long-year/manifest.ts";
import { paperGhosts } from "../games/paper-ghosts/manifest.ts";
import { rapidResponse } from "../games/rapid-response/manifest.ts";
import type { Games } from "../screens/manifest/games.ts";

/** In the order of the home page. */
export const GAMES: Games = [rapidResponse, longYear, paperGhosts];
