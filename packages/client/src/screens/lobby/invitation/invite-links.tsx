import "./invitation.css";
import type { InvitationKind, Invitations } from "@feverline/protocol/table";
import { Check, Copy, Link2Off, RefreshCw, Share2 } from "lucide-react";
import { type ReactElement, useEffect, useId, useRef, useState } from "react";
import { isLoopback } from "../../../connection/loopback.ts";
import { useServerFacts } from "../../../connection/server-facts.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Menu } from "../../../ui/controls/menu.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { t as people } from "../../people/messages.ts";
import { t } from "../messages.ts";

const COPIED_MS = 2500;

interface LinkControls {
  renew(kind: InvitationKind): void;
  revoke(kind: InvitationKind): void;
}

interface InviteLinksProps {
  invitations: Invitations;
  /** Only a host has these. */
  controls?: LinkControls;
  /** The link to play is a campaign's, and is changed at its home. */
  isPlayLinkFixed?: boolean;
}

export function InviteLinks({ invitations, controls, isPlayLinkFixed }: InviteLinksProps): ReactElement {
  const { hostname } = new URL(useServerFacts().origin);
  return (
    <>
      <div className="invite-links">
        <InviteLink kind="play" token={invitations.play} controls={isPlayLinkFixed ? undefined : controls} />
        <InviteLink kind="watch" token={invitations.watch} controls={controls} />
      </div>
      {isLoopback(hostname) && <Notice tone="caution">{people("loopback", { host: hostname })}</Notice>}
    </>
  );
}

interface InviteLinkProps {
  kind: InvitationKind;
  token: string | null;
  controls?: LinkControls;
}

function InviteLink({ kind, token, controls }: InviteLinkProps): ReactElement {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [copying, setCopying] = useState<"done" | "by-hand">();
  const url = `${useServerFacts().origin}/join/${token}`;

  useEffect(() => {
    if (copying !== "done") return;
    const timer = setTimeout(setCopying, COPIED_MS, undefined);
    return () => clearTimeout(timer);
  }, [copying]);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      setCopying("done");
    } catch {
      // A page on plain HTTP, as on a LAN, has no clipboard object.
      field.current?.select();
      setCopying(document.execCommand("copy") ? "done" : "by-hand");
    }
  };

  if (token === null) {
    return (
      <div className="field">
        <span className="field-label">{t(`invite.${kind}`)}</span>
        <div className="invite-link">
          <span className="soft">{t("invite.off")}</span>
          {controls && <Button onPress={() => controls.renew(kind)}>{t("invite.make")}</Button>}
        </div>
      </div>
    );
  }

  // Closing the share sheet rejects, and is no fault.
  const share = (): void => void navigator.share({ url }).catch(() => {});
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {t(`invite.${kind}`)}
      </label>
      <div className="invite-link">
        <input
          id={id}
          ref={field}
          className="field-input"
          readOnly
          value={url}
          onFocus={(focus) => focus.target.select()}
        />
        <Button
          variant={kind === "play" ? "primary" : "secondary"}
          icon={copying === "done" ? Check : Copy}
          aria-label={t(`invite.copy.${kind}`)}
          onPress={copy}
        >
          {t("invite.copy")}
        </Button>
        <Menu
          label={t(`invite.menu.${kind}`)}
          entries={[
            "share" in navigator && { label: t("invite.share"), icon: Share2, onAction: share },
            !!controls && { label: t("invite.renew"), icon: RefreshCw, onAction: () => controls.renew(kind) },
            !!controls && {
              label: t("invite.revoke"),
              icon: Link2Off,
              onAction: () => controls.revoke(kind),
            },
          ]}
        />
      </div>
      <span role="status" className={copying === "by-hand" ? "field-hint" : "visually-hidden"}>
        {copying && t(copying === "done" ? "invite.copied" : "invite.copyByHand")}
      </span>
    </div>
  );
}
