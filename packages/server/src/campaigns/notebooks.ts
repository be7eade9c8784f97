import type { Person } from "@feverline/protocol/basics";
import { LIMITS } from "@feverline/protocol/limits";
import type { Notebook } from "@feverline/protocol/notebook";
import { problem } from "../basics/problems.ts";
import { rateLimit } from "../basics/rate-limit.ts";
import { loadCampaign } from "../groups/campaign-store.ts";
import { accessToCampaign, editCampaign } from "../groups/edit-campaign.ts";
import { loadNotebook, saveNotebook } from "../groups/notebook-store.ts";
import { signedIn } from "../http/api.ts";
import type { Caller, Feature, Services } from "../services.ts";
import { requirePlayer } from "../tables/access.ts";

/** Notes are added and removed whole, and never edited, so two people writing at once lose nothing. */
export function notebooks(services: Services): Feature {
  const { db, settings } = services;
  const spend = rateLimit(settings.remarksPerMinute, 60);

  async function edit(
    caller: Caller,
    campaignId: string,
    change: (notebook: Notebook, writer: Person) => Partial<Notebook>,
  ): Promise<Notebook> {
    await spend(signedIn(caller).id);
    return editCampaign(services, caller, campaignId, async ({ trx, campaign, person, access }) => {
      requirePlayer(access);
      const before = await loadNotebook(trx, campaignId);
      const writer = campaign.members.find(({ id }) => id === person.id) ?? person;
      const after = { ...before, ...change(before, writer) };
      if (after.notes.length > LIMITS.notes)
        throw problem("conflict", `A casebook holds ${LIMITS.notes} notes. Remove one first.`);
      if (after.verdicts.length > LIMITS.verdicts)
        throw problem("conflict", `A casebook holds ${LIMITS.verdicts} marks. Remove one first.`);
      await saveNotebook(trx, campaignId, after);
      return after;
    });
  }

  return {
    routes: {
      getNotebook: async ({ campaignId }, caller) => {
        const { id } = signedIn(caller);
        requirePlayer(accessToCampaign(await loadCampaign(db, campaignId), id));
        return loadNotebook(db, campaignId);
      },

      setVerdict: ({ campaignId, subject, verdict }, caller) =>
        edit(caller, campaignId, ({ verdicts }) => {
          const others = verdicts.filter((one) => one.subject !== subject);
          return { verdicts: verdict ? [...others, { subject, verdict }] : others };
        }),

      addNote: ({ campaignId, noteId, subject, text }, caller) =>
        edit(caller, campaignId, ({ notes }, { name }) =>
          notes.some(({ id }) => id === noteId)
            ? {}
            : { notes: [...notes, { id: noteId, subject, author: name, text }] },
        ),

      removeNote: ({ campaignId, noteId }, caller) =>
        edit(caller, campaignId, ({ notes }) => ({ notes: notes.filter(({ id }) => id !== noteId) })),
    },
  };
}
