import type { z } from "zod";
import type { RouteName } from "./endpoints.ts";
import type { Route } from "./route.ts";
import { absenceRoutes } from "./routes/absence.ts";
import { campaignRoutes } from "./routes/campaigns.ts";
import { chronicleRoutes } from "./routes/chronicle.ts";
import { dealRoutes } from "./routes/deals.ts";
import { deviceRoutes } from "./routes/devices.ts";
import { invitationRoutes } from "./routes/invitations.ts";
import { matchRoutes } from "./routes/matches.ts";
import { nightRoutes } from "./routes/nights.ts";
import { notebookRoutes } from "./routes/notebooks.ts";
import { noticeRoutes } from "./routes/notices.ts";
import { operationRoutes } from "./routes/operations.ts";
import { peopleRoutes } from "./routes/people.ts";
import { pictureRoutes } from "./routes/pictures.ts";
import { reviewRoutes } from "./routes/reviews.ts";
import { tableRoutes } from "./routes/tables.ts";

export const ROUTES = {
  ...peopleRoutes,
  ...tableRoutes,
  ...invitationRoutes,
  ...matchRoutes,
  ...dealRoutes,
  ...reviewRoutes,
  ...campaignRoutes,
  ...notebookRoutes,
  ...pictureRoutes,
  ...chronicleRoutes,
  ...nightRoutes,
  ...deviceRoutes,
  ...absenceRoutes,
  ...noticeRoutes,
  ...operationRoutes,
} satisfies Record<RouteName, Route>;

export type Input<K extends RouteName> = z.input<(typeof ROUTES)[K]["input"]>;
export type ParsedInput<K extends RouteName> = z.output<(typeof ROUTES)[K]["input"]>;
export type Output<K extends RouteName> = z.output<(typeof ROUTES)[K]["output"]>;
