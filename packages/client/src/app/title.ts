import { useEffect } from "react";
import { t } from "./messages.ts";

export function useTitle(page: string | undefined): void {
  useEffect(() => {
    document.title = page ? t("title", { page }) : t("name");
  }, [page]);
}
