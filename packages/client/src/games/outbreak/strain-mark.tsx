import type { Strain } from "@feverline/rules/outbreak/strains";
import type { ReactElement } from "react";

/** Each strain's shape about the origin, reaching some 10 units from it, and of like visual weight. */
export const STRAIN_PATHS: Record<Strain, string> = {
  ember: "M-8.6 0a8.6 8.6 0 1 0 17.2 0a8.6 8.6 0 1 0-17.2 0Z",
  rime: "M0-9.6 8.3-4.8V4.8L0 9.6-8.3 4.8V-4.8Z",
  ochre: "M0-9.8 10 8H-10Z",
  sloe: "M0-10 10 0 0 10-10 0Z",
};

/** Decoration only: the strain's name must stand beside it. */
export function StrainMark({ strain, size = 14 }: { strain: Strain; size?: number }): ReactElement {
  return (
    <svg viewBox="-10 -10 20 20" width={size} height={size} aria-hidden="true">
      <path d={STRAIN_PATHS[strain]} fill={`var(--${strain})`} />
    </svg>
  );
}
