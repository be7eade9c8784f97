import type { ReactElement } from "react";
import { Failure } from "../controls/states.tsx";
import { t } from "./messages.ts";
import { Page } from "./page.tsx";

export default function MissingScreen(): ReactElement {
  return (
    <Page title={t("missing.title")}>
      <Failure title={t("missing.title")} message={t("missing.message")} />
    </Page>
  );
}
