import { type ComponentType, lazy } from "react";

/** The first match wins. A screen is its file's default export, and reads its path with `useParams`. */
export const ROUTES: Record<string, ComponentType> = {
  "/": lazy(() => import("../home/home-screen.tsx")),
  "/new/:game?": lazy(() => import("../lobby/new-table-screen.tsx")),
  "/join/:token": lazy(() => import("../lobby/invitation/join-screen.tsx")),
  "/me/:token": lazy(() => import("../devices/sign-in-screen.tsx")),
  "/return/:token": lazy(() => import("../devices/return-screen.tsx")),
  "/tables/:tableId": lazy(() => import("../session/table-screen.tsx")),
  "/replays/:tableId": lazy(() => import("../replay/replay-screen.tsx")),
  "/campaigns/import": lazy(() => import("../campaign/transfer/import-screen.tsx")),
  "/campaigns/new/:game": lazy(() => import("../campaign/home/new-campaign-screen.tsx")),
  "/campaigns/:campaignId/:page?": lazy(() => import("../campaign/home/campaign-screen.tsx")),
  "/tutorial/:game?": lazy(() => import("../tutorial/tutorial-screen.tsx")),
  "/rules/:game?": lazy(() => import("../rulebook/rulebook-screen.tsx")),
  "*": lazy(() => import("./missing-screen.tsx")),
};
