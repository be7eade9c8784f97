import type { CardId, CityId } from "@feverline/rules/engine/vocabulary";
import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/controls/button.tsx";
import { useLighting, useTable } from "../controls.ts";
import { t } from "../messages.ts";
import { lastWord } from "../plugin/kit.ts";
import { cardFace, cityLine, cityName, cityState, seatAppearance, sortedCards } from "../words.tsx";
import { keyOf, type Question, setKeyOf, type Value } from "./arguments.ts";
import { valueText } from "./describe.ts";

interface OptionProps {
  /** The cities that it lights. */
  lights?: readonly string[];
  isPressed?: boolean;
  onPress(): void;
  children: ReactNode;
}

export function Option({ lights = [], isPressed, onPress, children }: OptionProps): ReactNode {
  return (
    <button
      type="button"
      className="option"
      aria-pressed={isPressed}
      onClick={onPress}
      {...useLighting(lights)}
    >
      {children}
      {isPressed && <Check size={16} aria-hidden />}
    </button>
  );
}

interface CardOptionProps extends Omit<OptionProps, "children"> {
  card: CardId;
  note?: string;
}

export function CardOption({ card, note, ...rest }: CardOptionProps): ReactNode {
  const { mark, name, kind } = cardFace(useTable(), card);
  return (
    <Option lights={[card]} {...rest}>
      {mark}
      {name}
      <span className="visually-hidden">, {kind}</span>
      {note && <span className="soft small"> {note}</span>}
    </Option>
  );
}

interface CitySelectProps {
  label: string;
  action: string;
  cities: readonly CityId[];
  /** Says how things stand in each. */
  isDetailed?: boolean;
  onPick(city: CityId): void;
}

/** The map's stand-in. It has a button, since a keyboard changes a list's value with every arrow key. */
export function CitySelect({ label, action, cities, isDetailed, onPick }: CitySelectProps): ReactNode {
  const table = useTable();
  const [picked, setPicked] = useState("");
  const named = cities
    .map((id) => ({ id, name: isDetailed ? cityLine(table, id) : cityName(table, id) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const value = cities.includes(picked) ? picked : "";
  return (
    <div className="city-select">
      <select
        className="field-input"
        aria-label={label}
        value={value}
        onChange={({ target }) => setPicked(target.value)}
      >
        <option value="">{t("choice.cityList")}</option>
        {named.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <Button isDisabled={!value} onPress={() => onPick(value)}>
        {action}
      </Button>
    </div>
  );
}

interface AskingProps {
  question: Question;
  label: string;
  onAnswer(value: Value): void;
}

/** Starts on the first legal set, so that the usual case is one press. */
function CardSet({ question, label, onAnswer }: AskingProps): ReactNode {
  const table = useTable();
  const sets = question.values.map((value) => (typeof value === "object" ? value : []));
  const [picked, setPicked] = useState(sets[0] ?? []);
  const match = question.values.findIndex((value) => setKeyOf(value) === setKeyOf(picked));
  const toggle = (card: CardId): void =>
    setPicked(picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card]);
  return (
    <div className="options">
      {sortedCards(table, [...new Set(sets.flat())]).map((card) => (
        <CardOption key={card} card={card} isPressed={picked.includes(card)} onPress={() => toggle(card)} />
      ))}
      <Button variant="primary" isDisabled={match < 0} onPress={() => onAnswer(question.values[match])}>
        {match < 0 ? t("choice.pickCards", { count: sets[0]?.length ?? 0 }) : label}
      </Button>
    </div>
  );
}

/** With more cities than this, the list gives way to the map. */
const LISTED_CITIES = 8;

export function Options(props: AskingProps & { asked: string; isForEvent: boolean }): ReactNode {
  const table = useTable();
  const { question, asked, isForEvent, onAnswer } = props;
  const { argument, kind, values } = question;
  if (kind === "cards") return <CardSet {...props} />;
  const byMap = kind === "city" && values.length > LISTED_CITIES;
  const names = values.filter((value) => typeof value === "string");

  function option(value: Value): ReactNode {
    const press = (): void => onAnswer(value);
    if (typeof value === "string" && (kind === "card" || kind === "city")) {
      const isPlace = kind === "city" || (isForEvent && table.board.byId.has(value));
      const note = isPlace ? cityState(table, value) : undefined;
      return <CardOption key={value} card={value} note={note} onPress={press} />;
    }
    const seat = kind === "seat" && typeof value === "number" ? value : undefined;
    const standsIn = seat === undefined ? undefined : table.view.seats[seat]?.city;
    return (
      <Option key={keyOf(value)} lights={standsIn ? [standsIn] : []} onPress={press}>
        {seat === undefined
          ? lastWord(table, (plugin) => plugin.term?.(String(value), table))?.mark
          : seatAppearance(table, seat).portrait(28)}
        {valueText(table, argument, value)}
      </Option>
    );
  }

  return (
    <div className="options">
      {byMap && (
        <CitySelect label={asked} action={t("choice.choose")} cities={names} isDetailed onPick={onAnswer} />
      )}
      {(byMap ? values.filter((value) => value === undefined) : values).map(option)}
    </div>
  );
}
