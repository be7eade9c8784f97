import type { ReactNode } from "react";
import { useStore } from "../../connection/store.ts";
import { useTable } from "../controls.ts";
import { t } from "../messages.ts";

/** Events are spoken as they happen, without waiting for the map to play them out. */
export function Speech(): ReactNode {
  const { lines } = useStore(useTable().speech);
  return (
    <div className="visually-hidden" role="log" aria-label={t("text.spoken")}>
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
