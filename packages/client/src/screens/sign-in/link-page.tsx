import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import { isPassing } from "../../connection/problems.ts";
import { Failure, Loading } from "../../ui/controls/states.tsx";
import { Page } from "../page/page.tsx";
import { t } from "../people/devices/messages.ts";

interface LinkPageProps {
  title: string;
  preview: UseQueryResult;
  /** Shown once the link is known to work. */
  children: ReactNode;
}

/** Opening a link changes nothing, since chat apps open links to preview them. */
export function LinkPage({ title, preview, children }: LinkPageProps): ReactElement {
  const { error, data, refetch } = preview;
  return (
    <Page title={title} width="narrow">
      {preview.isPending && <Loading />}
      {error && isPassing(error) && <Failure message={error.message} onRetry={refetch} />}
      {error && !isPassing(error) && <Failure title={t("dead")} message={error.message} />}
      {data !== undefined && !error && (
        <div className="panel stack">
          <h1>{title}</h1>
          {children}
        </div>
      )}
    </Page>
  );
}
