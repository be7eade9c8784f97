import { lazy } from "react";
import type { GameManifest } from "../../screens/manifest/manifest.ts";
import { catalogue } from "../../ui/text/catalogue.ts";

const t = catalogue("ghosts-name", { name: "Paper Ghosts" });

export const paperGhosts: GameManifest = {
  id: "paper-ghosts",
  name: t("name"),
  Card: lazy(() => import("./home/game-card.tsx")),
  async engine(view) {
    const { paperGhostsInBrowser, unseal } = await import("@feverline/rules/paper-ghosts/browser");
    await unseal(view);
    return paperGhostsInBrowser;
  },
  table: () => import("./table.tsx"),
  rulebook: () => import("./rulebook/book.tsx"),
  characters: () => import("./cast/characters.ts"),
  defaultHands: () => "open",
  singleGame: { hasDifficulty: false },
  campaign: { options: { hands: "open" }, home: () => import("./home/campaign-home.tsx") },
  lesson: () => import("./tutorial/lesson.ts"),
  summary: () => import("./summary.tsx"),
};
