import { UserRound } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { useMe } from "../../connection/me.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Name } from "../../ui/controls/name.tsx";
import { t } from "./messages.ts";
import { NamedForm } from "./named-form.tsx";

const Devices = lazy(() => import("./devices/devices.tsx"));

export function Profile(): ReactElement | null {
  const { data: me } = useMe();
  const [isOpen, setOpen] = useState(false);
  if (!me) return null;
  return (
    <>
      <Button
        variant="quiet"
        className="page-profile"
        icon={UserRound}
        aria-label={t("profile.open", { name: me.name })}
        onPress={() => setOpen(true)}
      >
        <Name>{me.name}</Name>
      </Button>
      {isOpen && (
        <Dialog title={t("profile")} onClose={() => setOpen(false)}>
          <NamedForm action={t("save")} onSubmit={() => setOpen(false)} />
          <h3>{t("devices")}</h3>
          <Suspense>
            <Devices />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
