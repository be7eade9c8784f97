import type { Selectable } from "kysely";
import { attendanceAt } from "../groups/attendance.ts";
import { findGroup, type Group } from "../groups/group.ts";
import { loadPlan, mentionOf } from "../groups/night-store.ts";
import { loadMatch } from "../matches/store.ts";
import { isPrivateWindow, waitedPeople } from "../matches/waits.ts";
import type { Services } from "../services.ts";
import type { News, Schema } from "../storage/schema.ts";
import { admitted } from "../tables/describe.ts";
import { type Content, pushMessage, WEBHOOK_LETTERS } from "./letters.ts";
import { type Posting, toDevice, toWebhook } from "./receivers.ts";
import type { Told } from "./sentences.ts";

export type Notice = Selectable<Schema["notices"]>;

/** What a notice still has to do. */
export interface Plan {
  /** Absent if nobody is to be told now. */
  posting?: Posting | undefined;
  /** Those who are awaited and seem to be at the table. A phone that was just locked seems so too. */
  postponed: string[];
  /** It is too soon to judge the notice, which is to be looked at again as it is. */
  isEarly?: true;
}

/** Someone who starts the server as the group sits down can still call the others to the table. */
const LATE_MS = 30 * 60_000;

/** A notice is judged as it is about to be sent, which may be long after it was written. */
export async function planFor(services: Services, notice: Notice): Promise<Plan> {
  const group = await findGroup(services.db, notice.table_id ?? notice.campaign_id ?? "");
  if (!group) return { postponed: [] };
  const { vote, news } = notice;
  if (vote) {
    const isNews = vote.stage === "carried" || group.motion?.id === vote.motion.id;
    return { posting: isNews ? await address(services, notice, group, { vote }) : undefined, postponed: [] };
  }
  if (news && !notice.webhook_id && !admitted(group.members).some(({ id }) => notice.people.includes(id)))
    return { postponed: [] };
  if (!news || news.kind === "started") return planForWait(services, notice, group);
  const told = await stillNews(services, notice, group, news);
  return { posting: told && (await address(services, notice, group, { news: told })), postponed: [] };
}

async function planForWait(services: Services, notice: Notice, group: Group): Promise<Plan> {
  const { table } = group;
  const state = table && (await loadMatch(services.db, table.id, undefined))?.match.state;
  if (!state) return { postponed: [] };
  const started = notice.news?.kind === "started" && table.status === "playing";
  // A campaign's game can begin with no waiting room, so even whoever began it is still on their way there.
  if (started && table.campaignId && notice.attempts === 1) return { postponed: [], isEarly: true };
  if (notice.people.length === 0 && !started) {
    const posting = isPrivateWindow(state) ? await address(services, notice, group, {}) : undefined;
    return { posting, postponed: [] };
  }
  const waited = waitedPeople(table, state).filter((id) => notice.people.includes(id));
  const { isHere } = await attendanceAt(services, services.db, [table.id]);
  const postponed = table.options.pace === "live" ? waited.filter(isHere) : [];
  const away = waited.filter((id) => !postponed.includes(id));
  const names = group.members.filter(({ id }) => away.includes(id)).map(({ name }) => name);
  const isNews = away.length > 0 || (started && !seesIt(notice, isHere));
  return {
    posting: isNews ? await address(services, notice, group, { names, started }) : undefined,
    postponed,
  };
}

/** Whether the notice is for the device of someone who is at the table. */
function seesIt({ webhook_id, people }: Notice, isHere: (personId: string) => boolean): boolean {
  return !webhook_id && people.every(isHere);
}

async function stillNews(
  services: Services,
  notice: Notice,
  group: Group,
  news: Exclude<News, { kind: "started" }>,
): Promise<Told | undefined> {
  if (news.kind === "proposed") {
    const { times } = await loadPlan(services.db, group.id);
    const [first, ...more] = times.filter(({ proposed_by }) => proposed_by === news.by.id);
    return first && { ...news, count: more.length + 1, first: mentionOf(first) };
  }
  if ("night" in news) return Date.now() < Date.parse(news.night.at) + LATE_MS ? news : undefined;
  if (news.kind === "rematch" && group.table?.status !== "waiting") return undefined;
  const tableIds = news.kind === "rematch" ? [group.id, news.after] : [group.id];
  return seesIt(notice, (await attendanceAt(services, services.db, tableIds)).isHere) ? undefined : news;
}

function address(
  services: Services,
  notice: Notice,
  group: Group,
  about: Partial<Content>,
): Promise<Posting | undefined> {
  const { publicUrl } = services.settings;
  const path = `/${group.kind}/${group.id}${notice.news && !group.table ? "/night" : ""}`;
  const content = { tableName: group.name, names: [], link: publicUrl && publicUrl + path, ...about };
  if (notice.webhook_id)
    return toWebhook(services, notice.webhook_id, (format) => WEBHOOK_LETTERS[format](content));
  const message = pushMessage(content, path);
  const expiresAt = message.time && Date.parse(message.time.at) + LATE_MS;
  return toDevice(services, notice.session_hash ?? "", message, expiresAt);
}
