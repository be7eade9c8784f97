import type { GameId } from "@feverline/protocol/basics";
import { DAILY_OPTIONS } from "@feverline/protocol/defaults";
import type { Opening, TableOptions } from "@feverline/protocol/table";
import type { ReactElement } from "react";
import { Choice } from "../../ui/controls/choice.tsx";
import { Switch } from "../../ui/controls/switch.tsx";
import { useGame } from "../manifest/games.ts";
import { t } from "./messages.ts";

const SEAT_COUNTS = [2, 3, 4];
const EPIDEMICS = [4, 5, 6] as const;
const HANDS = ["open", "private"] as const;
const PACES = ["live", "correspondence"] as const;
const SWITCHES = ["odds", "hints", "listed", "spectatorChat"] as const;
const PAUSES_SECONDS = [3, 6, 12, 30];

interface OptionsProps {
  options: TableOptions;
  /** It fixes some options, which are then left out. */
  opening?: Opening | null;
  onChange: (change: Partial<TableOptions>) => void;
  isDisabled?: boolean;
}

interface SetupProps extends OptionsProps {
  game: GameId;
  seatCount: number;
  /** Its hands and difficulty are then the campaign's. */
  isInCampaign?: boolean;
  onSeatCount: (count: number) => void;
}

/** Every option, with those that few tables touch folded away. */
export function SetupOptions({
  game,
  seatCount,
  isInCampaign,
  onSeatCount,
  ...shared
}: SetupProps): ReactElement {
  const { options, opening, onChange, isDisabled } = shared;
  const { singleGame, defaultHands } = useGame(game);
  const hands = options.hands ?? defaultHands(options);
  return (
    <>
      {(!opening || opening.kind === "daily") && (
        <Choice
          label={t("seats")}
          value={seatCount}
          options={SEAT_COUNTS.map((value) => ({ value, label: value, hint: t("seats.hint") }))}
          onChange={onSeatCount}
          isDisabled={isDisabled}
        />
      )}
      {singleGame?.hasDifficulty && !isInCampaign && !opening && (
        <Choice
          label={t("difficulty")}
          value={options.epidemics}
          options={EPIDEMICS.map((value) => ({
            value,
            label: t(`difficulty.${value}`),
            hint: t(`difficulty.${value}.hint`),
          }))}
          // Hands that have been shown as private stay so, though a gentler game's default is open.
          onChange={(epidemics) => onChange(hands === "private" ? { epidemics, hands } : { epidemics })}
          isDisabled={isDisabled}
        />
      )}
      {opening && (
        <p className="soft small">
          {t(`difficulty.${options.epidemics}.hint`)} {t(`hands.${hands}.hint`)}
        </p>
      )}
      {isInCampaign && <p className="soft small">{t("hands.byVote")}</p>}
      {!isInCampaign && !opening && (
        <Choice
          label={t("hands")}
          value={hands}
          options={HANDS.map((value) => ({
            value,
            label: t(`hands.${value}`),
            hint: t(`hands.${value}.hint`),
          }))}
          onChange={(hands) => onChange({ hands })}
          isDisabled={isDisabled}
        />
      )}
      <details className="disclosure">
        <summary>{t("more")}</summary>
        <div className="stack">
          <PlayOptions {...shared} />
        </div>
      </details>
    </>
  );
}

/** The options that can still change once the game has begun. */
export function PlayOptions({ options, opening, onChange, isDisabled }: OptionsProps): ReactElement {
  const pauses = [...new Set([...PAUSES_SECONDS, options.windowSeconds])].sort((a, b) => a - b);
  const switches = SWITCHES.filter((option) => opening?.kind !== "daily" || !(option in DAILY_OPTIONS));
  return (
    <>
      <Choice
        label={t("pace")}
        value={options.pace}
        options={PACES.map((value) => ({ value, label: t(`pace.${value}`), hint: t(`pace.${value}.hint`) }))}
        onChange={(pace) => onChange({ pace })}
        isDisabled={isDisabled}
      />
      {switches.map((option) => (
        <Switch
          key={option}
          label={t(option)}
          hint={t(`${option}.hint`)}
          isSelected={options[option]}
          onChange={(isOn) => onChange({ [option]: isOn })}
          isDisabled={isDisabled}
        />
      ))}
      <Choice
        label={t("pause")}
        value={options.windowSeconds}
        options={pauses.map((count) => ({
          value: count,
          label: t("pause.seconds", { count }),
          hint: t("pause.hint"),
        }))}
        onChange={(windowSeconds) => onChange({ windowSeconds })}
        isDisabled={isDisabled || options.pace !== "live"}
      />
    </>
  );
}
