import "./art.css";
import type { ReactElement } from "react";
import { eventCard } from "./cast.ts";
import { Marks } from "./drawing.tsx";

/** An event's picture. It fills its parent's width, and is cropped if given another height. */
export function EventFace({ event, className = "" }: { event: string; className?: string }): ReactElement {
  return (
    <svg
      className={`event-face ${className}`}
      viewBox="0 0 160 100"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Marks drawing={eventCard(event).picture} />
    </svg>
  );
}
