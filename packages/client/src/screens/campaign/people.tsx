import type { Campaign } from "@feverline/protocol/campaign";
import { LIMITS } from "@feverline/protocol/limits";
import type { InvitationKind, Member } from "@feverline/protocol/table";
import { DoorOpen, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Form } from "react-aria-components";
import { useLocation } from "wouter";
import { api, type SharedMutation, useSharedMutation } from "../../connection/api.ts";
import { Button } from "../../ui/controls/button.tsx";
import { ConfirmButton } from "../../ui/controls/confirm-button.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import { TextField } from "../../ui/controls/text-field.tsx";
import { InviteLinks } from "../lobby/invitation/invite-links.tsx";
import { MemberList } from "../lobby/members.tsx";
import { t } from "./messages.ts";
import { ExportPanel } from "./transfer/export-panel.tsx";

export function Invitations({ campaign }: { campaign: Campaign }): ReactElement {
  const { id: campaignId, invitations, you } = campaign;
  const mutation = useSharedMutation();
  const controls = {
    renew: (kind: InvitationKind) =>
      mutation.mutate(() => api("renewCampaignInvitation", { campaignId, kind })),
    revoke: (kind: InvitationKind) =>
      mutation.mutate(() => api("revokeCampaignInvitation", { campaignId, kind })),
  };
  return (
    <section className="panel stack">
      <div>
        <h2>{t("invite.title")}</h2>
        <p className="soft small">{t("people.spoilers")}</p>
      </div>
      <InviteLinks invitations={invitations} controls={you.host ? controls : undefined} />
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
    </section>
  );
}

interface Props {
  campaign: Campaign;
  mutation: SharedMutation;
}

function Rename({ campaign, mutation }: Props): ReactElement {
  const [name, setName] = useState(campaign.name);
  return (
    <Form
      className="campaign-rename"
      onSubmit={(submission) => {
        submission.preventDefault();
        mutation.mutate(() => api("renameCampaign", { campaignId: campaign.id, name }));
      }}
    >
      <TextField label={t("rename.label")} value={name} onChange={setName} maxLength={LIMITS.titleLength} />
      <Button type="submit" isDisabled={!name.trim() || name.trim() === campaign.name}>
        {t("rename")}
      </Button>
    </Form>
  );
}

/** A host deletes the campaign, and anyone else leaves it. */
function Quit({ campaign: { id: campaignId, you }, mutation }: Props): ReactElement {
  const [, navigate] = useLocation();
  const words = you.host ? "delete" : "leave";
  const quit = async (): Promise<void> => {
    await (you.host
      ? api("deleteCampaign", { campaignId })
      : api("removeCampaignMember", { campaignId, personId: you.personId }));
    navigate("/");
  };
  return (
    <ConfirmButton
      label={t(words)}
      icon={you.host ? Trash2 : DoorOpen}
      warning={t(`${words}.warning`)}
      onConfirm={() => mutation.mutate(quit)}
    />
  );
}

export function People({ campaign }: { campaign: Campaign }): ReactElement {
  const { id: campaignId, host, you } = campaign;
  const mutation = useSharedMutation();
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
          mutation={mutation}
          words="members"
          standing={standing}
          onRemove={(personId, ban) =>
            mutation.mutate(() => api("removeCampaignMember", { campaignId, personId, ban }))
          }
          onUnban={(personId) => mutation.mutate(() => api("unbanFromCampaign", { campaignId, personId }))}
        />
        {you.host && <Rename campaign={campaign} mutation={mutation} />}
        <Quit campaign={campaign} mutation={mutation} />
        {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
      </section>
      {you.role === "player" && <Invitations campaign={campaign} />}
      {you.host && <ExportPanel campaign={campaign} />}
    </div>
  );
}
