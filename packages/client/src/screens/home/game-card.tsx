import type { GameId } from "@feverline/rules/engine/state";
import type { ReactElement, ReactNode } from "react";
import { useGame } from "../manifest/games.ts";

interface GameCardProps {
  game: GameId;
  /** Its form and length, in a few words. */
  kind: string;
  blurb: string;
  /** An SVG, cropped to fill its side of the card. */
  picture: ReactNode;
  /** The buttons. */
  children: ReactNode;
}

export function GameCard({ game, kind, blurb, picture, children }: GameCardProps): ReactElement {
  const { name } = useGame(game);
  return (
    <li className="game-card">
      <div className="game-card-picture">{picture}</div>
      <div className="game-card-words">
        <p className="eyebrow">{kind}</p>
        <h3>{name}</h3>
        <p className="soft">{blurb}</p>
        <div className="row">{children}</div>
      </div>
    </li>
  );
}
