import { seatAt } from "@feverline/rules/engine/state";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { MAX_SCARS } from "@feverline/rules/long-year/scarring";
import type { YearView } from "@feverline/rules/long-year/state";
import type { ReactElement } from "react";
import { useTable } from "../../table/controls.ts";
import { Facts } from "../../table/facts.tsx";
import type { Fact, SeatAppearance } from "../../table/plugin/plugin.ts";
import { characterText } from "../../ui/art/cast.ts";
import { appearancesOf, type YearTable } from "./amendment.tsx";
import { TokenMark } from "./marks/token.tsx";
import { traitFacts, weaknessFacts } from "./marks/traits.tsx";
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
  const effects = traitFacts(view, traits).map(({ text }) => text);
  return { ability: [characterText(character).ability, ...effects].join(" ") };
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
  return [...cargo, ...traitFacts(view, seatAt(view, id).traits, "trait.name"), ...warning];
}

export function Weaknesses(): ReactElement | null {
  const facts = weaknessFacts(useTable<YearView>().view);
  if (facts.length === 0) return null;
  return (
    <details className="month-amendments small">
      <summary>{t("weaknesses")}</summary>
      <Facts facts={facts} />
    </details>
  );
}
