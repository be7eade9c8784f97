import "./campaign.css";
import type { ReactElement } from "react";

interface StampProps {
  tone?: "good" | "caution" | "danger";
  /** It comes down as it appears. */
  isFresh?: boolean;
  children: string;
}

export function Stamp({ tone, isFresh, children }: StampProps): ReactElement {
  return (
    <strong className="stamp" data-tone={tone} data-fresh={isFresh || undefined}>
      {children}
    </strong>
  );
}
