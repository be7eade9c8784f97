import { MAX_SEATS } from "@feverline/protocol/limits";
import { whySeatStays } from "@feverline/rules/campaign/late-seat";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { Bot, Check, LogOut, Moon, UserRoundPlus } from "lucide-react";
import { type ReactElement, type ReactNode, use } from "react";
import { api } from "../../../connection/api.ts";
import { useStore } from "../../../connection/store.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Name } from "../../../ui/controls/name.tsx";
import { isolated } from "../../../ui/text/names.ts";
import { useTable } from "../../controls.ts";
import type { TableScene } from "../../scene.ts";
import { playerName } from "../stage/people.tsx";
import { LobbyContext } from "./lobby.ts";
import { t } from "./messages.ts";

export function isVacant({ view, names }: TableScene, seat: SeatId): boolean {
  const player = view.players[seat];
  // The engine numbers a seat that is nobody's by its place.
  return player !== undefined && !player.bot && player.person < MAX_SEATS && !names[seat];
}

export function SeatName({ seat }: { seat: SeatId }): ReactElement {
  const table = useTable();
  const { view } = table;
  const { away = [] } = useStore(table.match);
  const isReady = view.lineUp?.ready.includes(view.players[seat]?.person ?? -1);
  return (
    <>
      <Name>{isVacant(table, seat) ? t("seat.empty") : playerName(table, seat)}</Name>{" "}
      {isReady && (
        <span className="tag" data-tone="good">
          <Check size={14} strokeWidth={3} aria-hidden />
          {t("seat.ready")}
        </span>
      )}
      {!isReady && away.includes(seat) && (
        <span className="tag">
          <Moon size={14} aria-hidden />
          {t("seat.absent")}
        </span>
      )}
    </>
  );
}

function useRequest(): (request: Promise<unknown>) => void {
  const { notify } = useTable();
  return (request) => void request.catch((error: Error) => notify(error.message));
}

/** C6. Someone who is at the table leaves only by their own choice. */
function Removal({ seat }: { seat: SeatId }): ReactNode {
  const { view, match } = useTable();
  const { away = [] } = useStore(match);
  const request = useRequest();
  const table = use(LobbyContext)?.table;
  const occupant = table?.seats[seat];
  if (!table || !occupant || table.you.role !== "player") return null;
  const { person, bot } = occupant;
  const isOwn = person?.id === table.you.personId;
  if (person ? !isOwn && !away.includes(seat) : !bot && whySeatStays(view, seat)) return null;
  const own = t(table.you.seats.length > 1 ? "seat.give-up" : "seat.leave");
  const others = person ? t("seat.without", { name: isolated(person.name) }) : t("seat.remove");
  const remove = (): void =>
    request(api("removeSeat", { tableId: table.id, seat, personId: person?.id ?? null }));
  return (
    <Button variant="quiet" className="line-up-removal" icon={LogOut} onPress={remove}>
      {isOwn ? own : others}
    </Button>
  );
}

export function Seats({ children }: { children(seat: SeatId): ReactNode }): ReactElement {
  const { view } = useTable();
  return (
    <ul className="plain-list line-up-seats" aria-label={t("seats")}>
      {[...view.seats.keys()].map((seat) => (
        <li key={seat} data-yours={view.you.includes(seat) || undefined}>
          <h3>
            <SeatName seat={seat} />
          </h3>
          {children(seat)}
          <Removal seat={seat} />
        </li>
      ))}
    </ul>
  );
}

/** A strip above the table offers a first seat to someone who has none. */
export function MoreSeats(): ReactNode {
  const request = useRequest();
  const table = use(LobbyContext)?.table;
  if (!table || table.you.seats.length === 0) return null;
  if (table.seats.filter(({ person, bot }) => person || bot).length >= MAX_SEATS) return null;
  const tableId = table.id;
  return (
    <>
      <Button icon={UserRoundPlus} onPress={() => request(api("addSeat", { tableId, another: true }))}>
        {t("seat.another")}
      </Button>
      <Button icon={Bot} onPress={() => request(api("addSeat", { tableId, bot: "strong" }))}>
        {t("seat.bot")}
      </Button>
    </>
  );
}
