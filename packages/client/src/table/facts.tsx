import type { ReactNode } from "react";
import type { Fact } from "./plugin/plugin.ts";

export function Facts({ facts, layout }: { facts: readonly Fact[]; layout?: "column" }): ReactNode {
  if (facts.length === 0) return null;
  return (
    <ul className="plain-list facts" data-layout={layout}>
      {facts.map(({ text, mark, tone, minor }) => (
        <li key={text} data-tone={tone} data-minor={minor || undefined} title={minor ? text : undefined}>
          {mark}
          <span className="fact-text">{text}</span>
        </li>
      ))}
    </ul>
  );
}
