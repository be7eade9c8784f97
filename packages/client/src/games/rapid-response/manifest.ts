import { lazy } from "react";
import type { GameManifest } from "../../screens/manifest/manifest.ts";
import { catalogue } from "../../ui/text/catalogue.ts";

const t = catalogue("rapid-response-name", { name: "Rapid Response" });

export const rapidResponse: GameManifest = {
  id: "rapid-response",
  name: t("name"),
  Card: lazy(() => import("./game-card.tsx")),
  engine: async () => (await import("@feverline/rules/rapid-response/game")).rapidResponse,
  table: () => import("./table.ts"),
  rulebook: () => import("../outbreak/rulebook/book.tsx"),
  characters: () => import("../outbreak/cast/responders.ts"),
  poster: ["archivist", "rigger", "clinician", "controller", "sequencer"],
  defaultHands: ({ epidemics }) => (epidemics === 4 ? "open" : "private"),
  singleGame: { hasDifficulty: true, repeats: true },
  isReviewed: ({ map }) => map === "world",
  lesson: () => import("./tutorial/lesson.ts"),
  summary: () => import("../outbreak/summary.tsx"),
};
