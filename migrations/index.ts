import type { Migration } from "kysely";
import * as tables from "./0001-tables.ts";
import * as campaigns from "./0002-campaigns.ts";
import * as presence from "./0003-presence.ts";
import * as receivers from "./0004-receivers.ts";
import * as groups from "./0005-groups.ts";
import * as housekeeping from "./0006-housekeeping.ts";
import * as notebooks from "./0007-notebooks.ts";
import * as chronicle from "./0008-chronicle.ts";
import * as deals from "./0009-deals.ts";
import * as nights from "./0010-nights.ts";

/** Run in the order of their names. A released migration is never changed. */
export const MIGRATIONS: Record<string, Migration> = {
  "0001-tables": tables,
  "0002-campaigns": campaigns,
  "0003-presence": presence,
  "0004-receivers": receivers,
  "0005-groups": groups,
  "0006-housekeeping": housekeeping,
  "0007-notebooks": notebooks,
  "0008-chronicle": chronicle,
  "0009-deals": deals,
  "0010-nights": nights,
};
