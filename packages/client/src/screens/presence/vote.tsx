import type { Motion } from "@feverline/protocol/motion";
import type { ReactElement } from "react";
import { api } from "../../connection/api.ts";
import { named, t } from "./messages.ts";
import { Strip } from "./strip.tsx";

interface VoteProps {
  /** A table or a campaign. */
  group: { id: string; motion: Motion | null; you: { personId: string | null } };
}

export function Vote({ group: { id: groupId, motion, you } }: VoteProps): ReactElement | null {
  if (!motion) return null;
  const { id: motionId, kind, by, about, to, voters, ayes, noes } = motion;
  const me = you.personId ?? "";
  const cast = (aye: boolean) => (): Promise<unknown> => api("voteOnMotion", { groupId, motionId, aye });
  const isAsked = voters.includes(me) && me !== by.id;
  const names = { by: named(by), about: named(about), to: named(to) };
  const question = t(kind === "seat" && !to ? "motion.seat.bot" : `motion.${kind}`, names);
  const count = t("motion.count", { ayes: ayes.length, needed: Math.floor(voters.length / 2) + 1 });
  return (
    <Strip
      key={motionId}
      words={`${question} ${count}`}
      requests={{
        [t("aye")]: isAsked && !ayes.includes(me) && cast(true),
        [t("no")]: isAsked && !noes.includes(me) && cast(false),
        [t("withdraw")]: me === by.id && cast(false),
        [t("veto")]: me === about?.id && cast(false),
      }}
    />
  );
}
