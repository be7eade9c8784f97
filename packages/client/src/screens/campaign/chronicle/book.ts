/** The chronicle's facts, gathered from the record and the pages. Nothing here is guessed. */
import type { ChroniclePage } from "@feverline/protocol/chronicle";
import type { Account, TurningPoint } from "@feverline/rules/campaign/account";
import type { CalendarEntry, RecordView, ToldCard } from "@feverline/rules/campaign/record";

export type Played = Extract<CalendarEntry, { kind: "game" }>;

export interface BookGame extends Played {
  /** Into the record's results. */
  index: number;
  account: Account | null;
  /** As its own record had them, or else as they are now. */
  marks: unknown;
  /** `id` is `null` for someone whom the first release kept only by a name that has since been changed. */
  seated: { id: string | null; name: string }[];
  cards: ToldCard[];
  /** The last word on it, unless that only repeats the game before, as a first edition's second try does. */
  debrief?: ToldCard;
}

export function gamesOf(
  { calendar, campaign, journal, marks }: RecordView,
  pages: readonly (ChroniclePage | null)[],
): BookGame[] {
  function called(name: string): string | null {
    const [only, namesake] = campaign.roster.filter((member) => member.name === name);
    return only && !namesake ? only.id : null;
  }
  const debriefOf = (index: number): ToldCard | undefined =>
    journal.findLast(({ game, kind, status }) => game === index && kind === "debrief" && !status);
  return calendar
    .filter((entry) => entry.kind === "game")
    .map((played, index) => {
      const account = pages[index]?.account ?? null;
      const cast = played.cast ?? account?.cast;
      return {
        ...played,
        index,
        account,
        marks: pages[index]?.marks ?? marks,
        seated: played.characters.map((name, seat) => ({ id: cast?.[seat] ?? called(name), name })),
        cards: journal.filter(({ game, kind }) => game === index && kind !== "epilogue"),
        debrief: debriefOf(index)?.text === debriefOf(index - 1)?.text ? undefined : debriefOf(index),
      };
    });
}

/** How often each kind of thing happened. Empty unless every game has its account, since a part would mislead. */
export function tallies(games: readonly BookGame[], character?: string): Map<TurningPoint["kind"], number> {
  const counts = new Map<TurningPoint["kind"], number>();
  if (games.some(({ account }) => !account)) return counts;
  for (const point of games.flatMap(({ account }) => account?.points ?? [])) {
    if (character === undefined || point.character === character)
      counts.set(point.kind, (counts.get(point.kind) ?? 0) + (point.count ?? 1));
  }
  return counts;
}

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function dayOf(date: string): string {
  return DAY.format(new Date(date));
}
