import { ProblemError } from "@feverline/protocol/errors";
import type { Motion } from "@feverline/protocol/motion";
import { equal } from "../basics/diff.ts";
import { type Attendance, DAY_MS, WEEK_MS } from "../groups/attendance.ts";
import { type Group, yetToAnswer } from "../groups/group.ts";
import { sendVoteNews } from "../groups/news.ts";
import { asKnownTo } from "../tables/names.ts";
import { MOTIONS } from "./motions.ts";

/** A shorter absence from a live table is a reload or a dropped connection. */
const LIVE_PATIENCE_MS = 60_000;

/** How much longer the person whom a won vote is about has to come back and end it. */
function patienceMs(
  { options, tableIds }: Group,
  { about, voters, openedAt }: Motion,
  attendance: Attendance,
): number {
  if (!about) return 0;
  const goneMs = attendance.goneMs(about.id);
  if (options.pace === "live") {
    // Where several agree that someone has gone, that is enough.
    return voters.length > 1 && !attendance.isHere(about.id) ? 0 : LIVE_PATIENCE_MS - goneMs;
  }
  const openMs = openedAt ? Date.now() - Date.parse(openedAt) : Number.POSITIVE_INFINITY;
  // Nobody is ever seen in a campaign that has had no table.
  const unansweredMs = tableIds.length > 0 ? Math.min(goneMs, openMs) : openMs;
  return goneMs >= WEEK_MS ? 0 : DAY_MS - unansweredMs;
}

/** The vote as it stands among those who are in the group now, or `null` if it no longer makes sense. */
export async function restated(group: Group, motion: Motion, attendance: Attendance): Promise<Motion | null> {
  try {
    const { about, voters } = await MOTIONS[motion.kind].judge(group, motion, attendance);
    if (about?.id !== motion.about?.id) return null;
    const hasVote = (id: string): boolean => voters.includes(id);
    const people = { by: asKnownTo(group, motion.by), to: motion.to && asKnownTo(group, motion.to), about };
    return {
      ...motion,
      ...people,
      voters,
      ayes: motion.ayes.filter(hasVote),
      noes: motion.noes.filter(hasVote),
    };
  } catch (error) {
    if (error instanceof ProblemError) return null;
    throw error;
  }
}

/** Carries the vote, drops it, or stores it as open. `group.motion` is what was stored before. */
export async function count(group: Group, standing: Motion | null, attendance: Attendance): Promise<void> {
  if (!standing || standing.noes.length * 2 >= standing.voters.length) return storeMotion(group, null);
  const { waitsUntil: _before, ...motion } = standing;
  const isWon = motion.ayes.length * 2 > motion.voters.length;
  const waitMs = patienceMs(group, motion, attendance);
  // At a live table, whoever is there sees it for themselves.
  const unaware = (id: string): boolean => group.options.pace !== "live" || !attendance.isHere(id);
  if (isWon && waitMs <= 0) {
    await MOTIONS[motion.kind].carry(group, motion);
    const concerned = motion.about ? [motion.about.id] : yetToAnswer(motion);
    await sendVoteNews(group, { motion, stage: "carried" }, concerned.filter(unaware));
    return storeMotion(group, null);
  }
  if (group.motion?.id !== motion.id) {
    await sendVoteNews(group, { motion, stage: "opened" }, yetToAnswer(motion).filter(unaware));
  }
  return storeMotion(
    group,
    isWon ? { ...motion, waitsUntil: new Date(Date.now() + waitMs).toISOString() } : motion,
  );
}

export async function storeMotion(
  { trx, kind, id, motion: stored }: Group,
  motion: Motion | null,
): Promise<void> {
  if (equal(stored, motion)) return;
  await trx
    .updateTable(kind)
    .set({ motion: motion && JSON.stringify(motion) })
    .where("id", "=", id)
    .execute();
  // A campaign's tables show its vote too.
  await trx
    .updateTable("tables")
    .set((eb) => ({ revision: eb("revision", "+", 1) }))
    .where((eb) => eb.or({ id, campaign_id: id }))
    .execute();
}
