import type { Person } from "@feverline/protocol/basics";
import { type ReactElement, useState } from "react";
import { api, useErrand } from "../app/api.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Name } from "../controls/name.tsx";
import { Notice } from "../controls/states.tsx";
import { LinkCard } from "./link-card.tsx";
import { t } from "./messages.ts";

interface InviteBackProps {
  groupId: string;
  player: Person;
  onClose: () => void;
}

export default function InviteBack({ groupId, player, onClose }: InviteBackProps): ReactElement {
  const errand = useErrand();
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
      {errand.error && <Notice tone="danger">{errand.error.message}</Notice>}
      <div className="dialog-actions">
        <Button onPress={() => errand.mutate(revoke)}>{t("link.revoke")}</Button>
        {!path && (
          <Button variant="primary" onPress={() => errand.mutate(make)}>
            {t("invite.make")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
