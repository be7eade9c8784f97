import { BOT_LEVELS } from "@feverline/protocol/limits";
import type { Table, TableSeat } from "@feverline/protocol/table";
import { ArrowLeft, ArrowRight, Bot, UserRoundPlus, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { api, type SharedMutation } from "../../../connection/api.ts";
import { characterText } from "../../../ui/art/cast.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Menu } from "../../../ui/controls/menu.tsx";
import { Name } from "../../../ui/controls/name.tsx";
import { useCharacters } from "../../manifest/games.ts";
import { t } from "../messages.ts";
import { CharacterPicker, CharacterPicture } from "./character-picker.tsx";

interface SeatProps {
  table: Table;
  seat: number;
  mutation: SharedMutation;
}

export function isEmpty({ person, bot }: TableSeat): boolean {
  return !person && !bot;
}

export function FillSeat({ table, seat, mutation }: SeatProps): ReactElement | null {
  const at = { tableId: table.id, seat };
  if (table.you.role !== "player") return null;
  return (
    <>
      <Button icon={UserRoundPlus} onPress={() => mutation.mutate(() => api("takeSeat", at))}>
        {t(table.you.seats.length > 0 ? "seat.takeAnother" : "seat.take")}
      </Button>
      <Button icon={Bot} onPress={() => mutation.mutate(() => api("seatBot", { ...at, level: "strong" }))}>
        {t("seat.addBot")}
      </Button>
    </>
  );
}

function SeatMenu({ table, seat, mutation, occupant }: SeatProps & { occupant: TableSeat }): ReactElement {
  const { host, role, seats } = table.you;
  const at = { tableId: table.id, seat };
  const runsBot = occupant.bot !== null && role === "player";
  const swapWith = (other: number) => (): void => {
    const order = table.seats
      .map((_, index) => index)
      .with(seat, other)
      .with(other, seat);
    mutation.mutate(() => api("reorderSeats", { tableId: table.id, order }));
  };
  return (
    <Menu
      label={t("seat.menu", { number: seat + 1 })}
      entries={[
        host && seat > 0 && { label: t("seat.earlier"), icon: ArrowLeft, onAction: swapWith(seat - 1) },
        host &&
          seat < table.seats.length - 1 && {
            label: t("seat.later"),
            icon: ArrowRight,
            onAction: swapWith(seat + 1),
          },
        ...BOT_LEVELS.map(
          (level) =>
            runsBot &&
            level !== occupant.bot && {
              label: t(`seat.makeBot.${level}`),
              icon: Bot,
              onAction: () => mutation.mutate(() => api("seatBot", { ...at, level })),
            },
        ),
        (host || runsBot || seats.includes(seat)) && {
          label: t("seat.vacate"),
          icon: X,
          onAction: () => mutation.mutate(() => api("vacateSeat", at)),
        },
      ]}
    />
  );
}

export function SeatCard(props: SeatProps & { occupant: TableSeat; isAway: boolean }): ReactElement {
  const { table, seat, mutation, occupant } = props;
  const hasCharacters = useCharacters(table.game).length > 0;
  const [isPicking, setPicking] = useState(false);
  const label = t("seat.label", { number: seat + 1 });
  if (isEmpty(occupant)) {
    return (
      <li className="seat-card seat-card-empty" aria-label={label}>
        <span className="soft">{t("seat.empty")}</span>
        {occupant.character && <strong>{characterText(occupant.character).role}</strong>}
        <FillSeat {...props} />
      </li>
    );
  }

  const { person, bot, character } = occupant;
  const { host, role, seats } = table.you;
  const isOpen = hasCharacters && table.opening?.kind !== "moment";
  const mayPick = isOpen && (host || seats.includes(seat) || (bot !== null && role === "player"));
  const text = character ? characterText(character) : undefined;
  return (
    <li className="seat-card" aria-label={label} data-yours={seats.includes(seat)}>
      <div className="seat-card-picture">
        <CharacterPicture character={character} />
        <div className="seat-card-tags">
          {seats.includes(seat) && <span className="tag">{t("seat.you")}</span>}
          {person?.id === table.host.id && <span className="tag">{t("seat.host")}</span>}
          {props.isAway && (
            <span className="tag" data-tone="caution">
              {t("seat.absent")}
            </span>
          )}
        </div>
      </div>
      <div className="seat-card-words">
        <div className="seat-card-head">
          <h3>{bot ? t(`seat.bot.${bot}`) : <Name>{person?.name ?? ""}</Name>}</h3>
          <SeatMenu {...props} />
        </div>
        {hasCharacters && (
          <p className="small">
            <strong>{text?.role ?? t("character.random")}</strong>
            <br />
            <span className="soft">{text?.ability ?? t("character.random.hint")}</span>
          </p>
        )}
        {mayPick && (
          <Button onPress={() => setPicking(true)}>
            {t(character ? "character.change" : "character.choose")}
          </Button>
        )}
      </div>
      {isPicking && (
        <CharacterPicker
          table={table}
          seat={seat}
          onChoose={(chosen) =>
            mutation.mutate(() => api("chooseCharacter", { tableId: table.id, seat, character: chosen }))
          }
          onClose={() => setPicking(false)}
        />
      )}
    </li>
  );
}
