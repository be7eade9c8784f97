import type { Campaign } from "@feverline/protocol/campaign";
import type { Motion } from "@feverline/protocol/motion";
import type { Table } from "@feverline/protocol/table";
import type { ReactElement } from "react";
import { api } from "../../connection/api.ts";
import { named, t } from "./messages.ts";
import { Strip } from "./strip.tsx";

/** What would get a new host: a table, one game of a campaign, or the campaign itself. */
type Scope = "table" | "game" | "campaign";

interface VoteProps {
  groupId: string;
  motion: Motion | null;
  me: string | null;
  scope: Scope;
  /** What would come of it, where the question does not say. */
  outcome?: string | undefined;
}

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
const DAY_AND_CLOCK = new Intl.DateTimeFormat(undefined, {
  weekday: "long",
  hour: "numeric",
  minute: "2-digit",
});
const SOON_MS = 10 * 60_000;

function questionOf({ kind, by, about, to }: Motion, scope: Scope): string {
  const names = { by: named(by), about: named(about), to: named(to) };
  if (kind === "host") return t(`motion.host.${scope}`, names);
  return t(kind === "seat" && !to ? "motion.seat.bot" : `motion.${kind}`, names);
}

function progressOf({ about, voters, ayes, waitsUntil }: Motion, me: string | null): string {
  if (!waitsUntil) return t("motion.count", { ayes: ayes.length, needed: Math.floor(voters.length / 2) + 1 });
  if (about?.id === me) return t("motion.waits.you");
  const time = new Date(waitsUntil);
  const clock = time.getTime() - Date.now() < SOON_MS ? CLOCK : DAY_AND_CLOCK;
  return t("motion.waits", { about: named(about), time: clock.format(time) });
}

function Vote({ groupId, motion, me, scope, outcome }: VoteProps): ReactElement | null {
  if (!motion) return null;
  const { id: motionId, by, about, voters, ayes, noes } = motion;
  const cast = (aye: boolean) => (): Promise<unknown> => api("voteOnMotion", { groupId, motionId, aye });
  const isAsked = me !== null && voters.includes(me) && me !== by.id;
  return (
    <Strip
      key={motionId}
      words={[questionOf(motion, scope), outcome ?? [], progressOf(motion, me)].flat().join(" ")}
      requests={{
        [t("aye")]: isAsked && !ayes.includes(me) && cast(true),
        [t("no")]: isAsked && !noes.includes(me) && cast(false),
        [t("withdraw")]: me === by.id && cast(false),
        [t("veto")]: me === about?.id && cast(false),
      }}
    />
  );
}

function Deposed({ group: { id, host, deposed } }: { group: Table | Campaign }): ReactElement | null {
  if (!deposed) return null;
  const acknowledge = (): Promise<unknown> => api("acknowledgeNewHost", { groupId: id });
  return (
    <Strip words={t("deposed", { name: named(host) })} requests={{ [t("deposed.read")]: acknowledge }} />
  );
}

/** The votes that concern a table, its campaign's included. */
export function Votes({ table, outcome }: { table: Table } & Pick<VoteProps, "outcome">): ReactElement {
  const { id, campaignId, motion, campaignMotion, you } = table;
  return (
    <>
      <Deposed group={table} />
      <Vote
        groupId={id}
        motion={motion}
        me={you.personId}
        scope={campaignId ? "game" : "table"}
        outcome={outcome}
      />
      {campaignId && <Vote groupId={campaignId} motion={campaignMotion} me={you.personId} scope="campaign" />}
    </>
  );
}

export function CampaignVotes({ campaign }: { campaign: Campaign }): ReactElement {
  return (
    <>
      <Deposed group={campaign} />
      <Vote groupId={campaign.id} motion={campaign.motion} me={campaign.you.personId} scope="campaign" />
    </>
  );
}
