import { UserRound } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Name } from "../controls/name.tsx";
import { useMe } from "./me.ts";
import { t } from "./messages.ts";
import { NamedForm } from "./named-form.tsx";

const Devices = lazy(() => import("../devices/devices.tsx"));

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
