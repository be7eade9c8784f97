import type { Person } from "@feverline/protocol/basics";
import { type ReactElement, useState } from "react";
import { api, useSharedMutation } from "../../../connection/api.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { Name } from "../../../ui/controls/name.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { LinkCard } from "./link-card.tsx";
import { t } from "./messages.ts";

interface InviteBackProps {
  groupId: string;
  player: Person;
  onClose: () => void;
}

export default function InviteBack({ groupId, player, onClose }: InviteBackProps): ReactElement {
  const mutation = useSharedMutation();
  /** `null` once it has been revoked. */
  const [path, setPath] = useState<string | null>();
  const input = { groupId, personId: player.id };
  const make = async (): Promise<void> => setPath((await api("inviteBack", input)).path);
  const revoke = (): Promise<void> => api("revokeReturnLink", input).then(() => setPath(null));
  return (
    <Dialog title={t("invite.title")} onClose={onClose}>
      <strong>
        <Name>{player.name}</Name>
      </strong>
      <p className="soft">{t("invite.intro")}</p>
      {path && <LinkCard label={t("invite.label")} path={path} />}
      {path === null && <Notice tone="good">{t("invite.revoked")}</Notice>}
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
      <div className="dialog-actions">
        <Button onPress={() => mutation.mutate(revoke)}>{t("link.revoke")}</Button>
        {!path && (
          <Button variant="primary" onPress={() => mutation.mutate(make)}>
            {t("invite.make")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
