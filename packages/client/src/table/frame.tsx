import "./frame.css";
import type { ReactElement, ReactNode } from "react";

interface FrameProps {
  above?: ReactNode;
  children: ReactNode;
}

/** Fills the window with a table, less whatever stands above it. */
export function Frame({ above, children }: FrameProps): ReactElement {
  return (
    <div className="frame">
      {above}
      <div className="frame-table">{children}</div>
    </div>
  );
}
