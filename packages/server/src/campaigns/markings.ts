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

interface Survey {
  surveyor: Surveyor;
  nextStateId: number;
  isWhole: boolean;
  reading?: Promise<void>;
}

/** They are read from the stored matches, so a campaign that an earlier release began has them too. */
export function markings({ db, games }: Services): Feature {
  const surveys = new Map<string, Survey>();

  /** Each state of a game is read once, however many ask and however often. */
  async function markingsOf(reader: MarkReader, tableId: string, isOver: boolean): Promise<Marking[]> {
    const survey = surveys.get(tableId) ?? { surveyor: new Surveyor(reader), nextStateId: 0, isWhole: false };
    if (surveys.size >= GAMES_KEPT) surveys.clear();
    surveys.set(tableId, survey);
    const readOn = async (): Promise<void> => {
      if (survey.isWhole) return;
      for await (const change of statesOf(db, tableId, survey.nextStateId)) {
        survey.surveyor.see(change);
        survey.nextStateId = change.stateId + 1;
      }
      survey.isWhole = isOver;
    };
    survey.reading = survey.reading?.then(readOn, readOn) ?? readOn();
    await survey.reading;
    return survey.surveyor.markings;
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
          found.push(...(await markingsOf(reader, id, true)));
        if (table && place < 0) found.push(...(await markingsOf(reader, table.id, false)));
        return { markings: standingMarkings(found) };
      },
    },
  };
}
