import type { ReactElement } from "react";

/** What a person typed as a name: on one line, cut to fit, and unable to turn its neighbours' direction. */
export function Name({ children }: { children: string }): ReactElement {
  return (
    <bdi className="name" title={children}>
      {children}
    </bdi>
  );
}
