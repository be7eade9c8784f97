import { useEffect } from "react";
import { catalogue } from "./text/catalogue.ts";

const t = catalogue("title", { name: "Feverline", title: "{{page}} · Feverline" });

export function useTitle(page: string | undefined): void {
  useEffect(() => {
    document.title = page ? t("title", { page }) : t("name");
  }, [page]);
}
