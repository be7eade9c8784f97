import { campaignOf } from "@feverline/rules/campaign/record";
import { peopleAt, personAt, votingSeats } from "@feverline/rules/campaign/voters";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { Check, Ellipsis, type LucideIcon, Moon, X } from "lucide-react";
import type { ReactElement } from "react";
import { Name } from "../../../ui/controls/name.tsx";
import { isolated, listOf } from "../../../ui/text/names.ts";
import { useTable } from "../../controls.ts";
import type { TableScene } from "../../scene.ts";
import { t } from "../messages.ts";

export type Standing = "ready" | "reading" | "yes" | "no" | "thinking" | "away";

const LOOKS: Record<Standing, { Icon: LucideIcon; tone?: string }> = {
  ready: { Icon: Check, tone: "good" },
  yes: { Icon: Check, tone: "good" },
  no: { Icon: X, tone: "danger" },
  reading: { Icon: Ellipsis },
  thinking: { Icon: Ellipsis },
  away: { Icon: Moon },
};

export function playerName({ names }: TableScene, seat: SeatId): string {
  return names[seat] ?? t("bot");
}

/** One seat for each person, since each has one voice however many they run. */
export function spokesmen({ view }: TableScene, seats: readonly SeatId[]): SeatId[] {
  return peopleAt(view, seats).flatMap(
    (person) => seats.find((seat) => personAt(view, seat) === person) ?? [],
  );
}

export function playerNames(scene: TableScene, seats: readonly SeatId[]): string {
  const names = spokesmen(scene, seats).map((seat) => isolated(playerName(scene, seat)));
  return names.length > 0 ? listOf(names) : t("waiting.nobody");
}

interface PeopleProps {
  owner: SeatId | null;
  standing(person: number): Standing;
}

/** Who has read the card, or voted, and who is still awaited. */
export function People({ owner, standing }: PeopleProps): ReactElement | null {
  const table = useTable();
  const { view } = table;
  const voters = votingSeats(view, owner);
  const away = campaignOf(view).away.filter((seat) => !voters.includes(seat) && table.names[seat]);
  const seats = spokesmen(table, [...voters, ...away]);
  if (seats.every((seat) => view.you.includes(seat))) return null;
  return (
    <ul className="plain-list stage-people" aria-label={t("people")}>
      {seats.map((seat) => {
        const state = voters.includes(seat) ? standing(personAt(view, seat)) : "away";
        const { Icon, tone } = LOOKS[state];
        return (
          <li key={seat} className="tag" data-tone={tone} title={t(`person.${state}`)}>
            <Icon size={14} strokeWidth={3} aria-hidden />
            <Name>{playerName(table, seat)}</Name>{" "}
            <span className="visually-hidden">{t(`person.${state}`)}</span>
          </li>
        );
      })}
    </ul>
  );
}
