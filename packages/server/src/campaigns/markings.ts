import {
  type Marking,
  type MarkReader,
  Surveyor,
  standingMarkings,
} from "@feverline/rules/campaign/markings";
import { statesOf } from "../matches/past.ts";
import type { Feature, Services } from "../services.ts";
import { storyAccess } from "./story-access.ts";

/** Some fifty years of play. */
const GAMES_KEPT = 1000;

/** They are read from the stored matches, so a campaign that an earlier release began has them too. */
export function markings({ db, games }: Services): Feature {
  const finished = new Map<string, Marking[]>();

  async function survey(reader: MarkReader, tableId: string): Promise<Marking[]> {
    const surveyor = new Surveyor(reader);
    for await (const change of statesOf(db, tableId)) surveyor.see(change);
    return surveyor.markings;
  }

  async function surveyOnce(reader: MarkReader, tableId: string): Promise<Marking[]> {
    const found = finished.get(tableId) ?? (await survey(reader, tableId));
    if (finished.size >= GAMES_KEPT) finished.clear();
    finished.set(tableId, found);
    return found;
  }

  return {
    routes: {
      getMarkings: async ({ groupId }, caller) => {
        const { campaignId, game, table } = await storyAccess(db, groupId, caller);
        const reader = games.require(game).marks;
        if (!reader) return { markings: [] };
        const records = await db
          .selectFrom("campaign_records")
          .select("table_id")
          .where("campaign_id", "=", campaignId)
          .orderBy("games")
          .execute();
        const played = records.flatMap(({ table_id }) => table_id ?? []);
        const place = table ? played.indexOf(table.id) : -1;
        const found: Marking[] = [];
        for (const id of place < 0 ? played : played.slice(0, place + 1))
          found.push(...(await surveyOnce(reader, id)));
        if (table && place < 0) found.push(...(await survey(reader, table.id)));
        return { markings: standingMarkings(found) };
      },
    },
  };
}
