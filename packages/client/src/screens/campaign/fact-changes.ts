import type { Fact } from "../../table/plugin/plugin.ts";
import { t } from "./messages.ts";

function sameMark(fact: Fact, among: readonly Fact[]): Fact | undefined {
  const idOf = ({ lasting, text }: Fact): string => lasting?.id ?? text;
  return among.find((other) => idOf(other) === idOf(fact));
}

function markName({ lasting, text }: Fact): string {
  return lasting?.name ?? text;
}

/** What has come to a place, grown, eased or gone, each in words. `brief` leaves out what a new mark does. */
export function factChanges(then: readonly Fact[], now: readonly Fact[], brief = false): Fact[] {
  const changed = now.flatMap((fact): Fact[] => {
    const { text, mark, tone, lasting } = fact;
    const old = sameMark(fact, then);
    const [before, after] = [old?.lasting?.state, lasting?.state];
    if (old && before === after) return [];
    const hasEased = typeof before === "number" && typeof after === "number" && after < before;
    if (hasEased) return [{ text: t("mark.eased", { mark: markName(fact) }), mark }];
    return [{ text: brief ? markName(fact) : text, mark, tone }];
  });
  const gone = then.filter((fact) => !sameMark(fact, now));
  return [...changed, ...gone.map((fact) => ({ text: t("mark.gone", { mark: markName(fact) }) }))];
}
