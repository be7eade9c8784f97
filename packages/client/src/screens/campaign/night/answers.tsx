import type { Campaign } from "@feverline/protocol/campaign";
import type { NightAnswer, ProposedTime } from "@feverline/protocol/night";
import type { Member } from "@feverline/protocol/table";
import { Check, CircleHelp, Ellipsis, X } from "lucide-react";
import type { ReactElement } from "react";
import { api } from "../../../connection/api.ts";
import { Choice } from "../../../ui/controls/choice.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { listOf } from "../../../ui/text/names.ts";
import { named } from "../../presence/messages.ts";
import { t } from "./messages.ts";
import { useNightChange } from "./use-night.ts";

export interface TimeProps {
  campaign: Campaign;
  time: ProposedTime;
}

const ANSWERS: readonly NightAnswer[] = ["yes", "maybe", "no"];
const ICONS = { yes: Check, maybe: CircleHelp, no: X, silent: Ellipsis };

export function answerOf({ answers }: ProposedTime, personId: string): NightAnswer | undefined {
  return answers.find((given) => given.personId === personId)?.answer;
}

/** Nobody waits for a watcher's answer. */
function whoSaid({ campaign, time }: TimeProps, said: keyof typeof ICONS): Member[] {
  return campaign.members.filter(
    ({ id, role }) => (answerOf(time, id) ?? (role === "player" && "silent")) === said,
  );
}

function namesOf(members: Member[]): string {
  const names = members.map((member) =>
    member.role === "watcher" ? t("watcher", { name: named(member) }) : named(member),
  );
  return listOf(names);
}

export function Answers(props: TimeProps): ReactElement {
  return (
    <ul className="plain-list night-answers">
      {[...ANSWERS, "silent" as const].map((said) => {
        const members = whoSaid(props, said);
        const Icon = ICONS[said];
        return (
          members.length > 0 && (
            <li key={said} data-said={said}>
              <Icon size={16} aria-hidden />
              <span>{t(`who.${said}`, { names: namesOf(members) })}</span>
            </li>
          )
        );
      })}
    </ul>
  );
}

export function OwnAnswer({ campaign: { id: campaignId, you }, time }: TimeProps): ReactElement {
  const { mutate, isPending, variables, error } = useNightChange(campaignId, (answer: NightAnswer) =>
    api("answerTime", { campaignId, timeId: time.id, answer }),
  );
  return (
    <div className="stack">
      <Choice
        label={t("ask")}
        value={isPending ? variables : (answerOf(time, you.personId) ?? null)}
        options={ANSWERS.map((value) => ({ value, label: t(`answer.${value}`) }))}
        onChange={mutate}
      />
      {error && <Notice tone="danger">{error.message}</Notice>}
    </div>
  );
}
