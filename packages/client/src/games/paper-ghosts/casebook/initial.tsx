import "./casebook.css";
import type { Suspect } from "@feverline/rules/paper-ghosts/inquiry/inquiry";
import type { ReactElement } from "react";

/** A typewriter's key. A drawn face would show things that a player might take for clues. */
export function Initial({ suspect: { name } }: { suspect: Suspect }): ReactElement {
  return (
    <svg className="casebook-key" viewBox="-24 -24 48 48" width={48} height={48} aria-hidden="true">
      <circle r={22} />
      <circle r={17.5} />
      <text>{name.split(" ").at(-1)?.[0]}</text>
    </svg>
  );
}
