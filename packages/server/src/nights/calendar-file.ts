import { Id } from "@feverline/protocol/basics";
import calendar, { ICalEventStatus } from "ical-generator";
import { parse, problem } from "../basics/problems.ts";
import { loadCampaign } from "../groups/campaign-store.ts";
import { accessToCampaign } from "../groups/edit-campaign.ts";
import { endOf, loadPlan, type StoredNight } from "../groups/night-store.ts";
import { signedIn } from "../http/api.ts";
import type { Feature, Services } from "../services.ts";
import { findSession } from "../storage/sessions.ts";

const PATH = /^\/api\/campaigns\/([^/]+)\/night\.ics$/;
const NOT_IN_A_FILE_NAME = /[\p{Cc}\p{Bidi_Control}\\/:*?"<>|%]/gu;

/** Its times are in UTC, which no calendar can read differently. It has no month, which could be wrong by then. */
export function writeCalendar(campaignName: string, night: StoredNight, link: string): string {
  const file = calendar({ prodId: { company: "Feverline", product: "Game night" } });
  file.createEvent({
    id: `${night.entry_id}@feverline`,
    sequence: night.revision,
    stamp: night.changed_at,
    start: night.time.starts_at,
    end: endOf(night.time),
    status: night.cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    summary: `Game night: ${campaignName}`,
    description: night.time.note ? `${night.time.note}\n\n${link}` : link,
    url: link,
  });
  // The library leaves the last line unended.
  return `${file}\r\n`;
}

/** Outside the routes, which answer only with JSON: a phone offers its calendar for a link of this type. */
export function calendarFile(services: Services): Feature {
  const { db, settings } = services;
  return {
    async middleware(ctx, next) {
      const [, id] = PATH.exec(ctx.path) ?? [];
      if (!id || (ctx.method !== "GET" && ctx.method !== "HEAD")) return next();
      ctx.set("Cache-Control", "no-store");
      const person = signedIn({ ctx, session: await findSession(services, ctx.headers.cookie) });
      const campaign = await loadCampaign(db, parse(Id, id));
      accessToCampaign(campaign, person.id);
      const { night } = await loadPlan(db, campaign.id);
      if (!night) throw problem("not-found", "No game night has been chosen.");
      const link = `${settings.publicUrl || `${ctx.protocol}://${ctx.host}`}/campaigns/${campaign.id}`;
      ctx.attachment(`Game night - ${campaign.name.replace(NOT_IN_A_FILE_NAME, "_")}.ics`);
      ctx.type = "text/calendar; charset=utf-8";
      ctx.body = writeCalendar(campaign.name, night, link);
    },
  };
}
