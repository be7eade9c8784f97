import type { ReactElement } from "react";

/** The number that tells namesakes apart. */
const NUMBERED = /^(.+)( \(\d+\))$/;

/** What a person typed as a name: on one line, cut to fit, and unable to turn its neighbours' direction. */
export function Name({ children }: { children: string }): ReactElement {
  const [, typed, number] = NUMBERED.exec(children) ?? [];
  if (typed) {
    return (
      <span className="name name-numbered">
        <Name>{typed}</Name>
        {number}
      </span>
    );
  }
  return (
    <bdi className="name" title={children}>
      {children}
    </bdi>
  );
}
