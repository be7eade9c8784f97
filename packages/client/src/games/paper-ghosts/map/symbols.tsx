/** The game's symbols, as SVG about the origin. */
import "./symbols.css";
import type { Affiliation } from "@feverline/rules/paper-ghosts/map";
import type { ReactElement, ReactNode } from "react";
import type { TokenAppearance } from "../plugin.ts";

const SIDE_PATHS: Record<Affiliation, string> = {
  allied: "M-9.5 0a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0Z",
  neutral: "M-8.5-8.5h17v17h-17Z",
  soviet: "M0-11.8l4.2 6.5 7.2 2.1-4.7 5.9.4 7.6L0 7.6l-7.1 2.7.4-7.6-4.7-5.9 7.2-2.1Z",
};

export function SideMarker({ side, isSolid }: { side: Affiliation; isSolid?: boolean }): ReactElement {
  return (
    <path
      className="side-marker"
      data-side-of={side}
      data-solid={isSolid || undefined}
      d={SIDE_PATHS[side]}
    />
  );
}

export const AGENT = (
  <path
    className="agent"
    d="M-3.4-5l.9-4h5l.9 4H6.5v1.7H3.2a3.3 3.3 0 0 1-1.4 3.5L5.5 2l.8 7H-6.3l.8-7 3.7-1.8a3.3 3.3 0 0 1-1.4-3.5h-3.3V-5Z"
  />
);

export const EYE = (
  <g className="watching-eye">
    <path d="M-7 0Q0-8.5 7 0 0 8.5-7 0Z" />
    <circle r={2.4} />
  </g>
);

export const SAFEHOUSE = <path className="safehouse" d="M0-10L11 0H8v10H2.5V3h-5v7H-8V0h-3Z" />;

export function Incident({ count = 1 }: { count?: number }): ReactElement {
  return (
    <g className="incident">
      <path d="M0-11l3 4.2 5-1.2-1.2 5L11 0 6.8 3 8 8 3 6.8 0 11l-3-4.2L-8 8l1.2-5L-11 0l4.2-3L-8-8l5 1.2Z" />
      <text>{count > 1 ? count : "!"}</text>
    </g>
  );
}

/** An active team is solid, and an idle one only an outline. */
export function Van({ side, isActive }: { side: Affiliation; isActive: boolean }): ReactElement {
  return (
    <g className="van" data-side-of={side} data-active={isActive || undefined}>
      <path className="van-body" d="M-14 6V-7q0-2 2-2H7l7 8v7Z" />
      <path className="van-badge" d={SIDE_PATHS[side]} transform="translate(-3 -2) scale(.48)" />
      <circle cx={-9} cy={7} r={3} />
      <circle cx={8} cy={7} r={3} />
    </g>
  );
}

/** An objective's number, with a question mark on a city that is only a candidate. */
export function TargetTag({ number, isDoubtful }: { number: number; isDoubtful?: boolean }): ReactElement {
  return (
    <g className="target-tag" data-doubtful={isDoubtful || undefined}>
      <rect x={-10.5} y={-8.5} width={21} height={17} rx={2} />
      <text>{isDoubtful ? `${number}?` : number}</text>
    </g>
  );
}

export function TokenTag({
  appearance: { icon: Icon, tone },
}: {
  appearance: Pick<TokenAppearance, "icon" | "tone">;
}): ReactElement {
  if ("art" in Icon) return Icon.art;
  return (
    <g className="token-tag" data-tone={tone}>
      <rect x={-11} y={-11} width={22} height={22} rx={tone === "danger" ? 2 : 11} />
      <Icon x={-7.5} y={-7.5} size={15} strokeWidth={2.4} />
    </g>
  );
}

/** On the corner of a piece that stands for several. */
export function Several({ count }: { count: number }): ReactElement {
  return (
    <g className="several" transform="translate(8 -7)">
      <circle r={6.5} />
      <text>{count}</text>
    </g>
  );
}

/** Sets a symbol in a line of text. */
export function Inline({ size = 16, children }: { size?: number; children: ReactNode }): ReactElement {
  return (
    <svg className="symbol" viewBox="-12 -12 24 24" width={size} height={size} aria-hidden="true">
      {children}
    </svg>
  );
}

export function SideMark({ side, size = 12 }: { side: Affiliation; size?: number }): ReactElement {
  return (
    <Inline size={size}>
      <SideMarker side={side} isSolid />
    </Inline>
  );
}
