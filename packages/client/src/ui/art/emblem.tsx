import type { ReactElement } from "react";

/** A fever chart drawn across a globe, with a city at its peak. */
export function Emblem({ size = 32 }: { size?: number }): ReactElement {
  return (
    <svg viewBox="0 0 64 64" width={size} height={size} aria-hidden="true">
      <circle cx="32" cy="32" r="31" fill="#1f2a30" />
      <g fill="none" stroke="#faf6ec" strokeWidth="1.6" strokeLinecap="round" strokeLinejoin="round">
        <circle cx="32" cy="32" r="26" />
        <ellipse cx="32" cy="32" rx="12" ry="26" opacity=".4" />
        <path d="M10 18q22 8 44 0M10 46q22-8 44 0" opacity=".4" />
        <path d="M7 35h12l5 9 9-27 7 23 4-5h13" strokeWidth="4" />
      </g>
      <circle cx="33" cy="17" r="5.5" fill="#e8603f" stroke="#1f2a30" strokeWidth="2" />
    </svg>
  );
}
