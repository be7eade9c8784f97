import type { ReactElement } from "react";
import { useIsSignedOut } from "../../connection/me.ts";
import { Notice } from "../../ui/controls/states.tsx";
import { t } from "./messages.ts";

export function SignedOut(): ReactElement | null {
  return useIsSignedOut() ? <Notice tone="caution">{t("signedOut")}</Notice> : null;
}
