import type { Fact } from "../../table/plugin/plugin.ts";

/** What is said of a place now and was not then, and the other way about. */
export function factChanges(then: readonly Fact[], now: readonly Fact[]): { gained: Fact[]; lost: Fact[] } {
  const lacking = (facts: readonly Fact[], others: readonly Fact[]): Fact[] =>
    facts.filter(({ text }) => !others.some((other) => other.text === text));
  return { gained: lacking(now, then), lost: lacking(then, now) };
}
