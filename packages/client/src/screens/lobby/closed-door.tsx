import type { Problem } from "@feverline/protocol/errors";
import type { ReactElement } from "react";
import { api } from "../../connection/api.ts";
import { isPassing } from "../../connection/problems.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Failure } from "../../ui/controls/states.tsx";
import { Page } from "../page/page.tsx";
import { NamedForm } from "../people/named-form.tsx";
import { t } from "./messages.ts";

interface ClosedDoorProps {
  tableId: string;
  problem: Problem;
  onRetry: () => void;
}

/** Says why a table or its replay cannot be shown, and offers a way on. */
export default function ClosedDoor({ tableId, problem, onRetry }: ClosedDoorProps): ReactElement {
  if (problem.code === "spoiler-warning") {
    const accept = async (): Promise<void> => {
      await api("acceptSpoilers", { tableId });
      onRetry();
    };
    return (
      <Page title={t("spoilers.title")} width="narrow">
        <div className="panel stack">
          <h1>{t("spoilers.title")}</h1>
          <p>{t("join.spoilers")}</p>
          <NamedForm action={t("spoilers.accept")} onSubmit={accept} />
        </div>
      </Page>
    );
  }
  if (problem.code === "daily-unfinished") {
    return (
      <Page title={t("closed.daily")}>
        <Failure title={t("closed.daily")} message={problem.message}>
          <LinkButton href="/daily" variant="primary">
            {t("closed.daily.go")}
          </LinkButton>
        </Failure>
      </Page>
    );
  }
  return (
    <Page title={t("closed.title")}>
      {isPassing(problem) ? (
        <Failure message={problem.message} onRetry={onRetry} />
      ) : (
        <Failure title={t("closed.title")} message={problem.message}>
          <LinkButton href="/new" variant="primary">
            {t("join.own")}
          </LinkButton>
        </Failure>
      )}
    </Page>
  );
}
