import type { GameId } from "@feverline/rules/engine/state";
import { useSuspenseQuery } from "@tanstack/react-query";
import { createContext, use } from "react";
import type { GameManifest } from "./manifest.ts";

/** The first is the one meant by an address that names no game. */
export type Games = readonly [GameManifest, ...GameManifest[]];

export const GamesContext = createContext<Games | undefined>(undefined);

export function useGames(): Games {
  const games = use(GamesContext);
  if (!games) throw new Error("A screen must be drawn inside GamesContext");
  return games;
}

export function gameOf(games: Games, id: GameId): GameManifest {
  const game = games.find((one) => one.id === id);
  if (!game) throw new Error(`This page has no game called ${id}`);
  return game;
}

export function useGame(id: GameId): GameManifest {
  return gameOf(useGames(), id);
}

/** The game that a part of an address names, if there is one. */
export function useNamedGame(name: string | undefined): GameManifest | undefined {
  const games = useGames();
  return name === undefined ? games[0] : games.find(({ id }) => id === name);
}

/** The characters that a seat may ask for. It suspends until their portraits and words are in the cast. */
export function useCharacters(id: GameId): readonly string[] {
  const { characters } = useGame(id);
  return useSuspenseQuery({
    queryKey: ["characters", id],
    queryFn: async () => (await characters?.())?.CHOICES ?? [],
    staleTime: "static",
    gcTime: Number.POSITIVE_INFINITY,
  }).data;
}
