import type { GameId } from "@feverline/protocol/basics";
import { RESPONDERS } from "../art/responders.ts";
import { CLERKS } from "../paper-ghosts/cast/characters.ts";

/** What the lobby needs to know of a game that can be played at a table of its own. */
export interface LobbyGame {
  /** The characters that a seat may ask for. With none, the waiting room offers no choice. */
  characters: readonly string[];
  /** Whether the host picks the number of epidemics. */
  hasDifficulty: boolean;
}

const LOBBY_GAMES: Partial<Record<GameId, LobbyGame>> = {
  "rapid-response": { characters: Object.keys(RESPONDERS), hasDifficulty: true },
  "paper-ghosts": { characters: Object.keys(CLERKS), hasDifficulty: false },
};

export function lobbyGame(game: GameId): LobbyGame {
  return LOBBY_GAMES[game] ?? { characters: [], hasDifficulty: false };
}
