import type { ReactElement } from "react";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { NamedForm } from "../people/named-form.tsx";
import { t } from "./messages.ts";

export default function NameDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title={t("name")} onClose={onClose}>
      <NamedForm action={t("name.save")} onSubmit={onClose} />
    </Dialog>
  );
}
