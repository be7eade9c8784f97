import "./art.css";
import type { ReactElement } from "react";
import { characterOf } from "./cast.ts";
import { fill, line, Marks, oval, PAPER } from "./drawing.tsx";
import { Bust, type Face } from "./face/face.tsx";

interface PortraitProps {
  character?: string | null;
  /** Replaces the character's own face, as an alias does. */
  face?: Face;
  /** In pixels. Without it the portrait fills its parent's width. */
  size?: number;
  shape?: "round" | "square";
}

/** Decoration only: the character's role must stand beside it. */
export function Portrait({ character, face, size, shape = "round" }: PortraitProps): ReactElement {
  const member = characterOf(character);
  const backdrop = [
    fill(member.colour, "M0 0h120v120H0Z"),
    fill(PAPER, oval(60, 56, 44), 0.3),
    line(PAPER, 1.4, member.motif ?? "", 0.35),
  ];
  return (
    <svg
      className="portrait"
      data-shape={shape}
      viewBox={shape === "round" ? "10 6 100 100" : "0 0 120 120"}
      width={size}
      height={size}
      aria-hidden="true"
    >
      <Marks drawing={backdrop} />
      <Bust face={face ?? member.face} />
    </svg>
  );
}
