import type { Hands } from "@feverline/rules/engine/state";
import type { OutbreakState } from "@feverline/rules/outbreak/state";
import { dealOf } from "@feverline/rules/rapid-response/same-deal";
import type { RapidResponseOptions } from "@feverline/rules/rapid-response/setup";
import { problem } from "../basics/problems.ts";
import type { Db } from "../storage/schema.ts";
import type { TableRecord } from "../tables/record.ts";
import { isSecret, requireDeck } from "../tables/sightings.ts";
import { statesOf } from "./past.ts";

/** All that it takes to set a game up again. */
export interface DealtGame {
  deal: string;
  epidemics: RapidResponseOptions["epidemics"];
  hands: Hands;
  /** By seat. */
  characters: string[];
}

export function charactersOf({ seats }: OutbreakState): string[] {
  return seats.map(({ character }) => character ?? "");
}

async function firstStateOf(db: Db, table: TableRecord): Promise<OutbreakState> {
  for await (const { state } of statesOf(db, table.id)) return state as OutbreakState;
  throw problem("conflict", "The game has not started.");
}

/** A table's deal is stored once someone asks for it, which ties the table to the others that will have it. */
export async function rememberDeal(db: Db, table: TableRecord): Promise<string | null> {
  if (table.deal !== null || table.opening) return table.deal;
  const deal = dealOf(await firstStateOf(db, table)) ?? null;
  await db.updateTable("tables").set({ deal }).where("id", "=", table.id).execute();
  return deal;
}

/** Not even those who have finished it get a daily deal that is still a secret: its link would give it away. */
export async function requireNoSecret(db: Db, deal: string | null): Promise<void> {
  if (!(await isSecret(db, deal))) return;
  throw problem(
    "daily-unfinished",
    "This is a daily deal that people are still playing. It can be played again by a link once its day and its ranked games are over.",
  );
}

/** How a finished game was dealt, for someone who may know. */
export async function dealtGameOf(
  db: Db,
  table: TableRecord,
  personId: string | undefined,
): Promise<DealtGame> {
  await requireDeck(db, table, personId);
  const deal = await rememberDeal(db, table);
  await requireNoSecret(db, deal);
  if (deal === null || table.opening?.kind === "moment")
    throw problem("conflict", "This game did not begin with a deal.");
  const first = await firstStateOf(db, table);
  const epidemics = first.piles.length as DealtGame["epidemics"];
  return { deal, epidemics, hands: first.hands, characters: charactersOf(first) };
}
