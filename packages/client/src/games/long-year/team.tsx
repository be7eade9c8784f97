import { seatAt } from "@feverline/rules/engine/state";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { MAX_SCARS } from "@feverline/rules/long-year/scarring";
import type { Fact, SeatAppearance } from "../../table/plugin/plugin.ts";
import { appearancesOf, type YearTable } from "./amendment.tsx";
import { TokenMark } from "./marks/token.tsx";
import { traitOf } from "./marks/traits.tsx";
import { t } from "./messages.ts";

export function seat(id: SeatId, { view }: YearTable): Partial<SeatAppearance> | undefined {
  const number = id + 1;
  if (view.substitutes.includes(id)) {
    return { title: t("substitute"), who: t("substitute.who", { number }), ability: t("substitute.ability") };
  }
  const { character, traits } = seatAt(view, id);
  if (character === null)
    return {
      title: t("seat.empty", { number }),
      who: t("seat.empty.who", { number }),
      ability: t("seat.empty.ability"),
    };
  return { traits: traits.flatMap((trait) => traitOf(view, trait) ?? []) };
}

export function seatFacts(id: SeatId, scene: YearTable): Fact[] {
  const { view } = scene;
  const cargo = Object.entries(appearancesOf(scene, "cargo")).flatMap(([kind, appearance]) => {
    const loads = view.cargo.filter((load) => load.seat === id && load.kind === kind);
    return loads.length > 0
      ? { text: appearance.fact(loads), mark: <TokenMark appearance={appearance} /> }
      : [];
  });
  const warning: Fact[] = view.scarCounts[id] === MAX_SCARS ? [{ text: t("scar.last"), tone: "danger" }] : [];
  return [...cargo, ...warning];
}
