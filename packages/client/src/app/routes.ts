import { type ComponentType, lazy } from "react";

/** The first match wins. A screen is its file's default export, and reads its path with `useParams`. */
export const ROUTES: Record<string, ComponentType> = {
  "/": lazy(() => import("../screens/home/home-screen.tsx")),
  "/new/:game?": lazy(() => import("../screens/lobby/new-table-screen.tsx")),
  "/join/:token": lazy(() => import("../screens/lobby/invitation/join-screen.tsx")),
  "/me/:token": lazy(() => import("../screens/sign-in/sign-in-screen.tsx")),
  "/return/:token": lazy(() => import("../screens/sign-in/return-screen.tsx")),
  "/tables/:tableId": lazy(() => import("../screens/live/table-screen.tsx")),
  "/replays/:tableId": lazy(() => import("../screens/replay/replay-screen.tsx")),
  "/reviews/:tableId": lazy(() => import("../screens/review/review-screen.tsx")),
  "/deals/:code?": lazy(() => import("../screens/deals/deal-screen.tsx")),
  "/daily/:day?": lazy(() => import("../screens/deals/daily-screen.tsx")),
  "/campaigns/import": lazy(() => import("../screens/campaign/transfer/import-screen.tsx")),
  "/campaigns/new/:game": lazy(() => import("../screens/campaign/new-campaign-screen.tsx")),
  "/campaigns/:campaignId/night": lazy(() => import("../screens/campaign/night/night-screen.tsx")),
  "/campaigns/:campaignId/:page?": lazy(() => import("../screens/campaign/campaign-screen.tsx")),
  "/tutorial/:game?": lazy(() => import("../screens/tutorial/tutorial-screen.tsx")),
  "/rules/:game?": lazy(() => import("../screens/rulebook/rulebook-screen.tsx")),
  "*": lazy(() => import("./missing-screen.tsx")),
};
