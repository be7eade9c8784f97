import { gameIndexOf } from "@feverline/rules/campaign/record";
import { galleryOf, type Opened } from "@feverline/stories/art/gallery";
import { latestRecord } from "../groups/campaign-records.ts";
import { loadMatch } from "../matches/store.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { type StoryAccess, storyAccess } from "./story-access.ts";

async function openedBy(db: Db, { campaignId, table }: StoryAccess): Promise<Opened> {
  const record = await latestRecord(db, campaignId);
  const { campaign, chronicle } = (table && (await loadMatch(db, table.id, undefined)))?.match.state ?? {};
  if (!campaign || !chronicle) return record;
  const earlier = record.journal.filter(({ game }) => game < gameIndexOf(campaign));
  return { game: record.game, campaign, journal: [...earlier, ...chronicle.told] };
}

export function pictures({ db }: Services): Feature {
  return {
    routes: {
      getPictures: async ({ groupId, only }, caller) => {
        const gallery = galleryOf(await openedBy(db, await storyAccess(db, groupId, caller)));
        const wanted = [...gallery].filter(([subject]) => only === undefined || subject === only);
        return { pictures: Object.fromEntries(wanted) };
      },
    },
  };
}
