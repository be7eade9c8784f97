import { editAndShow } from "../groups/edit-table.ts";
import { startMatch } from "../groups/start-match.ts";
import type { Feature, Services } from "../services.ts";
import { requireHost, requireWaiting } from "../tables/access.ts";

export function starting(services: Services): Feature {
  return {
    routes: {
      startTable: ({ tableId }, caller) =>
        editAndShow(services, caller, tableId, ({ trx, table, access }) => {
          requireHost(access);
          requireWaiting(table);
          return startMatch(services, trx, table);
        }),
    },
  };
}
