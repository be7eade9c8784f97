import { lazy } from "react";
import type { GameManifest } from "../../screens/manifest/manifest.ts";
import { catalogue } from "../../ui/text/catalogue.ts";

const t = catalogue("long-year-name", { name: "The Long Year" });

export const longYear: GameManifest = {
  id: "long-year",
  name: t("name"),
  Card: lazy(() => import("./home/game-card.tsx")),
  async engine(view) {
    const { longYearInBrowser, unseal } = await import("@feverline/rules/long-year/browser");
    await unseal(view);
    return longYearInBrowser;
  },
  table: () => import("./table.tsx"),
  rulebook: () => import("./rulebook/book.tsx"),
  defaultHands: ({ epidemics }) => (epidemics === 4 ? "open" : "private"),
  campaign: { options: { epidemics: 5, hands: "private" }, home: () => import("./home/campaign-home.tsx") },
  summary: () => import("../outbreak/summary.tsx"),
};
