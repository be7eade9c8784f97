import type { ReactElement } from "react";
import { Page } from "../screens/page/page.tsx";
import { Failure } from "../ui/controls/states.tsx";
import { t } from "./messages.ts";

export default function MissingScreen(): ReactElement {
  return (
    <Page title={t("missing.title")}>
      <Failure title={t("missing.title")} message={t("missing.message")} />
    </Page>
  );
}
