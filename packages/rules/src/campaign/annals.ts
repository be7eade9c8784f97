import type { Play } from "../engine/module.ts";
import type { Position } from "../engine/state.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { type Campaign, campaignOf, gameIndexOf } from "./record.ts";

/** The kinds of moment that the annals keep. Each module adds its own, and a released one is permanent. */
// biome-ignore lint/suspicious/noEmptyInterface: the games fill it in, by merging declarations.
export interface AnnalKinds {}
export type AnnalKind = keyof AnnalKinds;

/** A notable moment of the year. The annals are public, so nothing hidden may be noted. */
export interface Annal {
  kind: AnnalKind;
  /** An index into `campaign.results`, once that game is over. */
  game: number;
  month: number;
  /** 0 before the first turn. */
  turn: number;
  city: CityId | null;
  /** An id of the roster. */
  character: string | null;
  /** What else the kind needs: a strain's id, an alias's name. */
  about?: string;
}

/** A way to look something up in the annals. */
export interface Memory {
  kinds: readonly AnnalKind[];
  /** Without it, the whole year. The last game is the latest that is over, so in a debrief it is this one. */
  within?: "this-game" | "last-game" | "this-month";
  month?: number;
  city?: CityId;
  character?: string;
  about?: string;
  /** Which entry a story speaks of, where there are several. Without it, the last. */
  pick?: "first" | "last" | "commonest-city" | "commonest-character";
}

/** A seat stands for its character. */
export type Noted = Pick<Annal, "kind"> &
  Partial<Pick<Annal, "city" | "character" | "about">> & { seat?: SeatId };

/** Writes a moment into the annals. Undoing the action takes it out again. A single game has none. */
export function note({ now }: Play, { kind, city = null, seat, character, about }: Noted): void {
  const { campaign } = now;
  if (!campaign) return;
  campaign.annals ??= [];
  campaign.annals.push({
    kind,
    game: gameIndexOf(campaign),
    month: campaign.month,
    turn: now.turn,
    city,
    character: character ?? now.seats[seat ?? -1]?.character ?? null,
    ...(about === undefined ? {} : { about }),
  });
}

function isWithin(campaign: Campaign, { game, month }: Annal, within: Memory["within"]): boolean {
  if (within === "this-game") return game === gameIndexOf(campaign);
  if (within === "last-game") return game === campaign.results.length - 1;
  return within === undefined || month === campaign.month;
}

const NARROWING = ["month", "city", "character", "about"] as const;

/** Every entry that fits, oldest first. It reads a state, a view or a record. */
export function recall({ campaign }: Pick<Position, "campaign">, memory: Memory): Annal[] {
  return (campaign?.annals ?? []).filter(
    (annal) =>
      memory.kinds.includes(annal.kind) &&
      isWithin(campaignOf({ campaign }), annal, memory.within) &&
      NARROWING.every((field) => memory[field] === undefined || memory[field] === annal[field]),
  );
}

/** The one entry that the memory picks. Of those that tie as the commonest, the last. */
export function recallOne(position: Pick<Position, "campaign">, memory: Memory): Annal | undefined {
  const found = recall(position, memory);
  const { pick = "last" } = memory;
  if (pick === "first" || pick === "last") return found.at(pick === "first" ? 0 : -1);
  const field = pick === "commonest-city" ? "city" : "character";
  const named = found.filter((annal) => annal[field] !== null);
  const count = (annal: Annal): number => named.filter((other) => other[field] === annal[field]).length;
  return named.toSorted((a, b) => count(a) - count(b)).at(-1);
}
