import type { ReactNode } from "react";
import type { Fact } from "./plugin/plugin.ts";

export function Facts({ facts }: { facts: readonly Fact[] }): ReactNode {
  if (facts.length === 0) return null;
  return (
    <ul className="plain-list facts">
      {facts.map(({ text, mark, tone }) => (
        <li key={text} data-tone={tone}>
          {mark}
          {text}
        </li>
      ))}
    </ul>
  );
}
