import type { ChronicleNote, ChronicleNotes } from "@feverline/protocol/chronicle";
import { LIMITS } from "@feverline/protocol/limits";
import { editionOf } from "@feverline/rules/campaign/editions";
import { problem } from "../basics/problems.ts";
import { rateLimit } from "../basics/rate-limit.ts";
import { latestRecord } from "../groups/campaign-records.ts";
import { loadCampaign, type StoredCampaign } from "../groups/campaign-store.ts";
import { insertChronicleNotes, loadChronicleNotes } from "../groups/chronicle-notes.ts";
import { chroniclePages } from "../groups/chronicle-pages.ts";
import { accessToCampaign, type CampaignEdit, editCampaign } from "../groups/edit-campaign.ts";
import { signedIn } from "../http/api.ts";
import type { Caller, Feature, Services } from "../services.ts";
import { requirePlayer } from "../tables/access.ts";

export function chronicle(services: Services): Feature {
  const { db, games, settings } = services;
  const spend = rateLimit(settings.remarksPerMinute, 60);

  async function asMember(caller: Caller, campaignId: string): Promise<StoredCampaign> {
    const { id } = signedIn(caller);
    const campaign = await loadCampaign(db, campaignId);
    accessToCampaign(campaign, id);
    return campaign;
  }

  /** The campaign's lock makes writers take turns. `note` is the one with this id, if there is one. */
  async function write(
    caller: Caller,
    { campaignId, noteId }: { campaignId: string; noteId: string },
    change: (edit: CampaignEdit, note: ChronicleNote | undefined, count: number) => Promise<unknown>,
  ): Promise<ChronicleNotes> {
    await spend(signedIn(caller).id);
    return editCampaign(services, caller, campaignId, async (edit) => {
      const notes = await loadChronicleNotes(edit.trx, campaignId);
      const note = notes.find(({ id }) => id === noteId);
      await change(edit, note, notes.length);
      return { notes: await loadChronicleNotes(edit.trx, campaignId) };
    });
  }

  return {
    routes: {
      getChronicle: async ({ campaignId }, caller) => {
        const campaign = await asMember(caller, campaignId);
        const edition = editionOf((await latestRecord(db, campaignId)).campaign);
        const opening = games.campaign(campaign.game).start({}, edition).marks;
        return { opening, pages: await chroniclePages(services, campaign) };
      },

      getChronicleNotes: async ({ campaignId }, caller) => {
        await asMember(caller, campaignId);
        return { notes: await loadChronicleNotes(db, campaignId) };
      },

      addChronicleNote: ({ game, text, ...place }, caller) =>
        write(caller, place, async ({ trx, campaign, person, access }, note, count) => {
          requirePlayer(access);
          if (note?.authorId === person.id) return;
          if (note) throw problem("conflict", "Someone else's note has that id.");
          if (game !== null && game >= campaign.gamesPlayed)
            throw problem("not-found", "That game has not been finished.");
          if (count >= LIMITS.notes)
            throw problem("conflict", `A chronicle holds ${LIMITS.notes} notes. Remove one first.`);
          const { name: author } = campaign.members.find(({ id }) => id === person.id) ?? person;
          const writing = { authorId: person.id, author, revision: 1, writtenAt: new Date().toISOString() };
          await insertChronicleNotes(trx, campaign.id, [{ id: place.noteId, game, text, ...writing }]);
        }),

      editChronicleNote: ({ text, revision, ...place }, caller) =>
        write(caller, place, async ({ trx, campaign, person, access }, note) => {
          requirePlayer(access);
          if (!note) throw problem("not-found", "That note has been removed.");
          if (note.authorId !== person.id) throw problem("forbidden", "Only its writer can change a note.");
          if (note.text === text) return;
          if (note.revision !== revision)
            throw problem("conflict", "You have changed this note somewhere else since you began.");
          await trx
            .updateTable("chronicle_notes")
            .set({ text, revision: revision + 1 })
            .where("campaign_id", "=", campaign.id)
            .where("id", "=", note.id)
            .execute();
        }),

      removeChronicleNote: (place, caller) =>
        write(caller, place, async ({ trx, campaign, person, access }, note) => {
          if (!note) return;
          if (note.authorId !== person.id && !access.host)
            throw problem("forbidden", "Only its writer or the host can remove a note.");
          await trx
            .deleteFrom("chronicle_notes")
            .where("campaign_id", "=", campaign.id)
            .where("id", "=", note.id)
            .execute();
        }),
    },
  };
}
