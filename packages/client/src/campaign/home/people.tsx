import type { Campaign } from "@feverline/protocol/campaign";
import { LIMITS } from "@feverline/protocol/limits";
import type { InvitationKind, Member } from "@feverline/protocol/table";
import { DoorOpen } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Form } from "react-aria-components";
import { useLocation } from "wouter";
import { api, type Errand, useErrand } from "../../app/api.ts";
import { Button } from "../../controls/button.tsx";
import { Confirm } from "../../controls/dialog.tsx";
import { Notice } from "../../controls/states.tsx";
import { TextField } from "../../controls/text-field.tsx";
import { InviteLinks } from "../../lobby/invitation/invite-links.tsx";
import { MemberList } from "../../lobby/members.tsx";
import { ExportPanel } from "../transfer/export-panel.tsx";
import { t } from "./messages.ts";

export function Invitations({ campaign }: { campaign: Campaign }): ReactElement {
  const { id: campaignId, invitations, you } = campaign;
  const errand = useErrand();
  const controls = {
    renew: (kind: InvitationKind) =>
      errand.mutate(() => api("renewCampaignInvitation", { campaignId, kind })),
    revoke: (kind: InvitationKind) =>
      errand.mutate(() => api("revokeCampaignInvitation", { campaignId, kind })),
  };
  return (
    <section className="panel stack">
      <div>
        <h2>{t("invite.title")}</h2>
        <p className="soft small">{t("people.spoilers")}</p>
      </div>
      <InviteLinks invitations={invitations} controls={you.host ? controls : undefined} />
      {errand.error && <Notice tone="danger">{errand.error.message}</Notice>}
    </section>
  );
}

interface Props {
  campaign: Campaign;
  errand: Errand;
}

function Rename({ campaign, errand }: Props): ReactElement {
  const [name, setName] = useState(campaign.name);
  return (
    <Form
      className="campaign-rename"
      onSubmit={(submission) => {
        submission.preventDefault();
        errand.mutate(() => api("renameCampaign", { campaignId: campaign.id, name }));
      }}
    >
      <TextField label={t("rename.label")} value={name} onChange={setName} maxLength={LIMITS.titleLength} />
      <Button type="submit" isDisabled={!name.trim() || name.trim() === campaign.name}>
        {t("rename")}
      </Button>
    </Form>
  );
}

function Leave({ campaign: { id: campaignId, you }, errand }: Props): ReactElement {
  const [, navigate] = useLocation();
  const [isAsking, setAsking] = useState(false);
  const leave = async (): Promise<void> => {
    await api("removeCampaignMember", { campaignId, personId: you.personId });
    navigate("/");
  };
  return (
    <>
      <Button variant="quiet" icon={DoorOpen} onPress={() => setAsking(true)}>
        {t("leave")}
      </Button>
      {isAsking && (
        <Confirm
          title={t("leave.ask")}
          action={t("leave")}
          isDangerous
          onConfirm={() => errand.mutate(leave)}
          onClose={() => setAsking(false)}
        >
          <p>{t("leave.warning")}</p>
        </Confirm>
      )}
    </>
  );
}

export function People({ campaign }: { campaign: Campaign }): ReactElement {
  const { id: campaignId, host, you } = campaign;
  const errand = useErrand();
  const standing = ({ id, role }: Member): string | undefined => {
    if (id === host.id) return t("people.host");
    return role === "watcher" ? t("people.watcher") : undefined;
  };
  return (
    <div className="campaign-people">
      <section className="panel stack">
        <h2>{t("people.title")}</h2>
        <MemberList
          group={campaign}
          words="members"
          standing={standing}
          onRemove={(personId, ban) =>
            errand.mutate(() => api("removeCampaignMember", { campaignId, personId, ban }))
          }
          onUnban={(personId) => errand.mutate(() => api("unbanFromCampaign", { campaignId, personId }))}
        />
        {you.host ? (
          <Rename campaign={campaign} errand={errand} />
        ) : (
          <Leave campaign={campaign} errand={errand} />
        )}
        {errand.error && <Notice tone="danger">{errand.error.message}</Notice>}
      </section>
      {you.role === "player" && <Invitations campaign={campaign} />}
      {you.host && <ExportPanel campaign={campaign} />}
    </div>
  );
}
