// Part of `npm run lint`. docs/client.md and docs/architecture.md say what belongs on each floor.
import { join } from "node:path";
import { faultsOf } from "./floors.mjs";

const SERVER_FEATURES = [
  "archive",
  "bots",
  "campaigns",
  "deals",
  "devices",
  "handover",
  "lobby",
  "nights",
  "notices",
  "play",
  "presence",
  "reviews",
  "talk",
];

/** Highest first. */
const FLOORS = {
  "packages/client/src": ["main.tsx", "app", "games/*", "screens/*", "table", "connection", "ui"],
  "packages/server/src": [
    "start.ts",
    "features.ts",
    "operations",
    SERVER_FEATURES,
    "groups",
    "gateway",
    "http",
    "services.ts",
    "visitors",
    "settings.ts",
    "rooms",
    "matches",
    "tables",
    "storage",
    "basics",
  ],
};

for (const [root, floors] of Object.entries(FLOORS)) {
  for (const fault of faultsOf(join(import.meta.dirname, "..", root), floors)) {
    console.error(`${root}: ${fault}`);
    process.exitCode = 1;
  }
}
if (process.exitCode)
  console.error("Move what both need down a floor. scripts/check-floors.mjs lists the floors.");
