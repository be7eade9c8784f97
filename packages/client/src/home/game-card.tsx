import type { ReactElement, ReactNode } from "react";

interface GameCardProps {
  title: string;
  /** Its form and length, in a few words. */
  kind: string;
  blurb: string;
  /** An SVG, cropped to fill its side of the card. */
  picture: ReactNode;
  /** The buttons. */
  children: ReactNode;
}

export function GameCard({ title, kind, blurb, picture, children }: GameCardProps): ReactElement {
  return (
    <li className="game-card">
      <div className="game-card-picture">{picture}</div>
      <div className="game-card-words">
        <p className="eyebrow">{kind}</p>
        <h3>{title}</h3>
        <p className="soft">{blurb}</p>
        <div className="row">{children}</div>
      </div>
    </li>
  );
}
