import { seatAt } from "@feverline/rules/engine/state";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { neighboursOf } from "@feverline/rules/play/pawns";
import type { ReactNode } from "react";
import { CitySelect } from "../choice/options.tsx";
import { useDesk, useTable } from "../controls.ts";
import { SETTLED } from "../desk.ts";
import { useHandSeat } from "../hand/hand.tsx";
import { t } from "../messages.ts";
import { ground } from "../scene.ts";
import { Counters, Piles } from "../status/decks.tsx";
import { CityCard } from "../travel/city-card.tsx";
import { useMover } from "../travel/use-mover.ts";
import { capitalised, cardFace, cityFacts, cityName, who } from "../words.tsx";
import "./text.css";
import { listOf } from "../../ui/text/names.ts";

function CityList({ cities }: { cities: readonly CityId[] }): ReactNode {
  const table = useTable();
  const { desk } = table;
  const mover = useMover();
  return (
    <ul className="plain-list text-cities">
      {cities.map((city) => {
        const [way] = mover?.ways.get(city) ?? [];
        const facts = cityFacts(table, city);
        const sentences = [
          ...(facts.some(({ isKind }) => isKind) ? [] : [cardFace(table, city).kind]),
          ...facts.map(({ text }) => text),
          ...(way ? [t(way.spends.length > 0 ? "way.tipPaid" : "way.tipFree", { count: way.actions })] : []),
          t("text.routes", {
            cities: listOf(neighboursOf(ground(table), city).map((next) => cityName(table, next))),
          }),
        ];
        return (
          <li key={city}>
            <button
              type="button"
              className="option"
              onClick={() => desk.update({ ...SETTLED, selected: city })}
            >
              {cityName(table, city)}
            </button>
            <span>{sentences.join(". ")}.</span>
          </li>
        );
      })}
    </ul>
  );
}

/** The same position as the map, in headings and sentences, on the same controller. */
export default function TextBoard(): ReactNode {
  const table = useTable();
  const { view, board, desk } = table;
  const selected = useDesk("selected");
  const seat = useHandSeat() ?? view.active;
  const here = seatAt(view, seat).city;
  const byName = board.ids.toSorted((a, b) => cityName(table, a).localeCompare(cityName(table, b)));
  const inPlay = byName.filter((city) => cityFacts(table, city).some(({ routine }) => !routine));
  return (
    <div className="text-board">
      <h2>{capitalised(t("text.here", { who: who(table, seat), city: cityName(table, here) }))}</h2>
      <CityList cities={[here, ...neighboursOf(ground(table), here)]} />
      <h2>{t("text.travel")}</h2>
      <CitySelect
        label={t("text.city")}
        action={t("text.look")}
        cities={board.ids}
        onPick={(city) => desk.update({ ...SETTLED, selected: city })}
      />
      {selected && <CityCard key={selected} city={selected} />}
      <h2>{t("text.counters")}</h2>
      <Counters />
      <h2>{t("text.inPlay")}</h2>
      <CityList cities={inPlay} />
      <h2>{t("text.piles")}</h2>
      <Piles />
      <details>
        <summary>{t("text.all")}</summary>
        <CityList cities={byName} />
      </details>
    </div>
  );
}
