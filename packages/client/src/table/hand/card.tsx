import type { CardId } from "@feverline/rules/engine/vocabulary";
import type { CSSProperties, ReactNode } from "react";
import { atlasOf } from "../board/atlas.ts";
import { useLighting, useTable } from "../controls.ts";
import { textSize } from "../map/lettering.ts";
import { cardFace } from "../words.tsx";
import "./hand.css";

/** In map units: how much of the world a city's card shows. */
const VIGNETTE = { width: 210, height: 150 };

/** The display face is this much wider than the one that `textSize` knows. */
const DISPLAY_WIDENING = 1.1;

function Vignette({ city }: { city: string }): ReactNode {
  const { chart, landUrl } = atlasOf(useTable());
  const place = chart.byId.get(city);
  if (!place) return null;
  const { width, height } = VIGNETTE;
  return (
    <svg
      className="card-vignette"
      viewBox={`${place.x - width / 2} ${place.y - height / 2} ${width} ${height}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <use href={`${landUrl}#land`} />
      <circle cx={place.x} cy={place.y} r={17} />
      <circle cx={place.x} cy={place.y} r={7} />
    </svg>
  );
}

/** A card's face. It fills its parent. A `note` takes the place of its kind. */
export function CardArt({ card, note }: { card: CardId; note?: string }): ReactNode {
  const { name, kind, mark, picture, colour } = cardFace(useTable(), card);
  // A name shrinks until its longest word fits, and is never broken in mid-word.
  const ems = Math.max(...name.split(" ").map((word) => textSize(word, 100).width / 100)) * DISPLAY_WIDENING;
  return (
    <span className="card" style={{ "--card": colour, "--ems": ems } as CSSProperties}>
      <span className="card-picture">{picture ?? <Vignette city={card} />}</span>
      <span className="card-name">{name}</span>{" "}
      <span className="card-kind">
        {mark}
        <span>{note ?? kind}</span>
      </span>
    </span>
  );
}

/** A card in small, for lists. */
export function CardChip({ card }: { card: CardId }): ReactNode {
  const { name, kind, mark, text, colour } = cardFace(useTable(), card);
  const { onPointerEnter, onPointerLeave } = useLighting([card]);
  return (
    <span
      className="card-chip"
      title={text}
      style={{ "--card": colour } as CSSProperties}
      {...{ onPointerEnter, onPointerLeave }}
    >
      {mark}
      {name}
      <span className="visually-hidden">, {kind}</span>
    </span>
  );
}

export function CardChips({ cards }: { cards: readonly CardId[] }): ReactNode {
  return (
    <ul className="plain-list card-chips">
      {cards.map((card) => (
        <li key={card}>
          <CardChip card={card} />
        </li>
      ))}
    </ul>
  );
}
