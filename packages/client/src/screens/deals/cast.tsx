import type { ReactElement } from "react";
import { characterText } from "../../ui/art/cast.ts";
import { Portrait } from "../../ui/art/portrait.tsx";
import { useCharacters, useGames } from "../manifest/games.ts";
import type { GameManifest } from "../manifest/manifest.ts";

/** The game that links and the daily deal are for. */
export function useRepeatedGame(): GameManifest {
  const games = useGames();
  return games.find(({ singleGame }) => singleGame?.repeats) ?? games[0];
}

/** A game's characters, by seat. */
export function Cast({ characters }: { characters: readonly string[] }): ReactElement {
  const known = useCharacters(useRepeatedGame().id);
  return (
    <ul className="plain-list deal-cast">
      {characters
        .filter((character) => known.includes(character))
        .map((character) => (
          <li key={character}>
            <Portrait character={character} size={44} />
            {characterText(character).role}
          </li>
        ))}
    </ul>
  );
}
