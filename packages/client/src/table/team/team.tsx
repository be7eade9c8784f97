import { seatAt } from "@feverline/rules/engine/state";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { Bot, Waypoints, X } from "lucide-react";
import { type CSSProperties, type ReactNode, useState } from "react";
import { useStore } from "../../connection/store.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { Name } from "../../ui/controls/name.tsx";
import { stopsAhead } from "../board/trails.ts";
import { useLighting, useShownView, useTable } from "../controls.ts";
import { Facts } from "../facts.tsx";
import { CardChips } from "../hand/card.tsx";
import { t } from "../messages.ts";
import { gather } from "../plugin/kit.ts";
import type { Fact } from "../plugin/plugin.ts";
import { shedding } from "../shedding.ts";
import { cardName, cityName, seatAppearance, sortedCards, who } from "../words.tsx";
import { CharacterSheet } from "./character-sheet.tsx";
import "./team.css";

/** A seat's standing words on the map: what a bot is up to, and a route that it has proposed. */
function Signals({ seat }: { seat: SeatId }): ReactNode {
  const table = useTable();
  const signals = useStore(table.match).signals.filter((signal) => signal.seat === seat);
  return signals.map((signal) => {
    if (signal.kind === "intent") {
      return (
        <p key="intent" className="seat-signal seat-intent">
          <Bot size={15} aria-hidden />
          {signal.text}
        </p>
      );
    }
    const goal = signal.kind === "route" ? stopsAhead(table, signal).at(-1) : undefined;
    if (signal.kind !== "route" || goal === undefined) return null;
    return (
      <p key="route" className="seat-signal">
        <Waypoints size={15} aria-hidden />
        <span>{t("route.proposed", { who: who(table, signal.pawn), city: cityName(table, goal) })}</span>
        {table.view.you.includes(seat) && (
          <IconButton
            label={t("route.withdraw")}
            icon={X}
            onPress={() => table.match.signal({ ...signal, cities: [] })}
          />
        )}
      </p>
    );
  });
}

function SeatCard({ seat, cardsInDock }: { seat: SeatId; cardsInDock: boolean }): ReactNode {
  const table = useTable();
  const view = useShownView();
  const scene = { ...table, view };
  const [isOpen, setOpen] = useState(false);
  const { city, hand, handSize, stored } = seatAt(view, seat);
  const { title, ability, traits, colour, portrait } = seatAppearance(scene, seat);
  const player = view.players[seat]?.bot
    ? t("seat.botTitle")
    : view.you.includes(seat)
      ? t("seat.you")
      : table.names[seat];
  const isAway = useStore(table.match).away?.includes(seat);
  const facts = gather(scene, (plugin) => plugin.seatFacts?.(seat, scene));
  if (stored !== null) facts.push({ text: t("seat.stored", { card: cardName(scene, stored) }) });
  const gained = traits.map(
    ({ name, Icon, tone }): Fact => ({
      text: name,
      mark: <Icon size={15} color={tone && `var(--${tone})`} aria-hidden />,
      minor: true,
    }),
  );
  return (
    <li
      className="seat"
      aria-current={(view.active === seat && !view.result) || undefined}
      data-seat={seat}
      style={{ "--seat": colour } as CSSProperties}
    >
      <button
        type="button"
        className="seat-head"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        {...useLighting([city])}
      >
        {portrait(40)}
        <span className="seat-words">
          <span className="seat-title">
            <strong>{title}</strong> {player && <Name>{player}</Name>}
            {isAway && (
              <span className="tag" data-tone="caution">
                {t("seat.away")}
              </span>
            )}
          </span>{" "}
          <span className="soft">
            {t("seat.where", { city: cityName(scene, city), cards: t("cards.count", { count: handSize }) })}
          </span>
        </span>
      </button>
      <Facts facts={[...facts.filter(({ minor }) => minor), ...gained]} />
      {view.you.length === 1 && view.you.includes(seat) && <p className="seat-ability">{ability}</p>}
      {hand.length > 0 && !cardsInDock && <CardChips cards={sortedCards(scene, hand)} />}
      <Facts facts={facts.filter(({ minor }) => !minor)} />
      <Signals seat={seat} />
      {isOpen && <CharacterSheet seat={seat} facts={facts} onClose={() => setOpen(false)} />}
    </li>
  );
}

/** What gives way, in this order, so that every seat and every hand stays in sight. */
const fitTeam = shedding(["names", "air", "ability", "pages", "intents"], { staysShed: true });

/** `handSeat` is the seat whose cards are in the dock already. */
export function Team({ handSeat }: { handSeat?: SeatId }): ReactNode {
  const { view } = useTable();
  return (
    <section ref={fitTeam} className="team" aria-label={t("sheet.team")} data-coach="team">
      <ul className="plain-list">
        {[...view.seats.keys()].map((seat) => (
          <SeatCard key={seat} seat={seat} cardsInDock={seat === handSeat} />
        ))}
      </ul>
    </section>
  );
}
