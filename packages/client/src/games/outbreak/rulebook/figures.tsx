import { STRAIN_NAMES, STRAINS } from "@feverline/rules/outbreak/strains";
import type { ReactElement } from "react";
import { StrainMark } from "../strain-mark.tsx";
import { t } from "./messages.ts";

export function StrainsFigure(): ReactElement {
  return (
    <div className="rule-figure">
      {STRAINS.map((strain) => (
        <span key={strain} className="row">
          <StrainMark strain={strain} size={20} />
          {STRAIN_NAMES[strain]}
        </span>
      ))}
    </div>
  );
}

const CENTRE = { x: 85, y: 62 };
const NEIGHBOURS = [
  { x: 22, y: 34 },
  { x: 148, y: 30 },
  { x: 140, y: 94 },
];

function Cluster({ hasBrokenOut }: { hasBrokenOut: boolean }): ReactElement {
  return (
    <>
      {hasBrokenOut && <circle cx={CENTRE.x} cy={CENTRE.y} r="32" fill="var(--ember)" opacity=".2" />}
      {NEIGHBOURS.map(({ x, y }) => (
        <g key={x}>
          <path
            d={`M${CENTRE.x} ${CENTRE.y}L${x} ${y}`}
            stroke={hasBrokenOut ? "var(--ember)" : "var(--route)"}
            strokeWidth="2"
          />
          {hasBrokenOut && <circle cx={x} cy={y - 18} r="5.5" fill="var(--ember)" />}
        </g>
      ))}
      {[CENTRE, ...NEIGHBOURS].map(({ x, y }) => (
        <circle key={x} cx={x} cy={y} r="8" fill="var(--paper)" stroke="var(--ember)" strokeWidth="3" />
      ))}
      {[-13, 0, 13].map((offset) => (
        <circle key={offset} cx={CENTRE.x + offset} cy={CENTRE.y - 20} r="5.5" fill="var(--ember)" />
      ))}
      {!hasBrokenOut && (
        <circle
          cx={CENTRE.x}
          cy="24"
          r="5.5"
          fill="none"
          stroke="var(--ember)"
          strokeWidth="2"
          strokeDasharray="3 2"
        />
      )}
      <text x={CENTRE.x} y="124">
        {t(hasBrokenOut ? "figure.after" : "figure.before")}
      </text>
    </>
  );
}

export function OutbreakFigure(): ReactElement {
  return (
    <div className="rule-figure">
      <svg viewBox="0 0 370 130" aria-hidden="true">
        <Cluster hasBrokenOut={false} />
        <g transform="translate(200)">
          <Cluster hasBrokenOut />
        </g>
      </svg>
    </div>
  );
}
