import type { Campaign } from "@feverline/protocol/campaign";
import type { NightPlan, ProposedTime } from "@feverline/protocol/night";
import { CalendarCheck, Trash2, Undo2 } from "lucide-react";
import { type ReactElement, type ReactNode, useId } from "react";
import { api } from "../../../connection/api.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { ConfirmButton } from "../../../ui/controls/confirm-button.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { named } from "../../presence/messages.ts";
import { Answers, answerOf, OwnAnswer, type TimeProps } from "./answers.tsx";
import { CalendarLink } from "./calendar-link.tsx";
import { t } from "./messages.ts";
import { nightTime } from "./time.ts";
import { useNightChange } from "./use-night.ts";

type Night = NonNullable<NightPlan["night"]>;
type Request = () => Promise<unknown>;

interface CardProps extends TimeProps {
  kind: "chosen" | "off" | "proposed";
  tag: string | false;
  origin: string | null;
  /** The buttons, which share one place for an error. */
  children: (send: (request: Request) => void, isPending: boolean) => ReactNode;
}

function Card({ campaign, time, kind, tag, origin, children }: CardProps): ReactElement {
  const titleId = useId();
  const { mutate, isPending, error } = useNightChange(campaign.id, (request: Request) => request());
  const Heading = kind === "proposed" ? "h3" : "h2";
  return (
    <article className="panel night-card" data-kind={kind} aria-labelledby={titleId}>
      <div className="night-card-words">
        <div className="row">
          <Heading id={titleId}>
            <time dateTime={time.startsAt}>{nightTime(time.startsAt)}</time>
          </Heading>
          {tag && (
            <span className="tag" data-tone={kind === "off" ? "caution" : "good"}>
              {tag}
            </span>
          )}
        </div>
        {time.note && (
          <p className="night-note" dir="auto">
            {time.note}
          </p>
        )}
        {origin && <p className="soft small">{origin}</p>}
        {kind !== "off" && <Answers campaign={campaign} time={time} />}
      </div>
      {kind !== "off" && <OwnAnswer campaign={campaign} time={time} />}
      <div className="row night-card-foot">
        {children(mutate, isPending)}
        {error && <Notice tone="danger">{error.message}</Notice>}
      </div>
    </article>
  );
}

interface ChosenProps {
  campaign: Campaign;
  night: Night;
  hasBegun: boolean;
}

export function ChosenNight({ campaign, night, hasBegun }: ChosenProps): ReactElement {
  const { cancelled, changedBy } = night;
  const at = { campaignId: campaign.id, timeId: night.id };
  const isPlayer = campaign.you.role === "player";
  const kind = cancelled ? "off" : "chosen";
  return (
    <Card
      campaign={campaign}
      time={night}
      kind={kind}
      tag={cancelled ? t("off") : hasBegun && t("begun")}
      origin={changedBy && t(`by.${kind}`, { name: named(changedBy) })}
    >
      {(send, isPending) =>
        !hasBegun && (
          <>
            <CalendarLink campaignId={campaign.id} isOff={cancelled} />
            {isPlayer && !cancelled && (
              <ConfirmButton
                label={t("callOff")}
                warning={t("callOff.warning")}
                onConfirm={() => send(() => api("cancelNight", at))}
              />
            )}
            {isPlayer && cancelled && !campaign.finished && (
              <Button icon={Undo2} isPending={isPending} onPress={() => send(() => api("chooseNight", at))}>
                {t("again")}
              </Button>
            )}
            {!cancelled && <p className="soft small">{t("calendar.hint")}</p>}
          </>
        )
      }
    </Card>
  );
}

function suitsEveryone({ members }: Campaign, time: ProposedTime): boolean {
  const players = members.filter(({ role }) => role === "player");
  return players.length > 1 && players.every(({ id }) => answerOf(time, id) === "yes");
}

interface OtherProps extends TimeProps {
  /** The night that choosing this time would move. */
  insteadOf: string | undefined;
  /** This card then goes, and would take the focus with it. */
  onChosen: () => void;
}

export function OtherTime({ campaign, time, insteadOf, onChosen }: OtherProps): ReactElement {
  const { you } = campaign;
  const at = { campaignId: campaign.id, timeId: time.id };
  const isPlayer = you.role === "player";
  return (
    <Card
      campaign={campaign}
      time={time}
      kind="proposed"
      tag={suitsEveryone(campaign, time) && t("everyone")}
      origin={time.by && t("by.proposed", { name: named(time.by) })}
    >
      {(send, isPending) => (
        <>
          {isPlayer && (
            <Button
              icon={CalendarCheck}
              isPending={isPending}
              onPress={() => send(() => api("chooseNight", { ...at, insteadOf }).then(onChosen))}
            >
              {t(insteadOf ? "move" : "choose")}
            </Button>
          )}
          {(isPlayer || time.by?.id === you.personId) && (
            <ConfirmButton
              label={t("remove")}
              icon={Trash2}
              warning={t("remove.warning")}
              onConfirm={() => send(() => api("removeTime", at))}
            />
          )}
        </>
      )}
    </Card>
  );
}
