import { DEFAULT_OPTIONS } from "@feverline/protocol/defaults";
import { dealtGameOf, requireNoSecret } from "../matches/same-deal.ts";
import type { Feature, Services } from "../services.ts";
import { EMPTY_SEAT, loadTable } from "../tables/record.ts";
import { sightingsOf } from "../tables/sightings.ts";
import { readCode, writeCode } from "./codes.ts";
import { openTable, requireLeaveToOpen } from "./open-table.ts";

export function dealLinks(services: Services): Feature {
  const { db } = services;
  return {
    routes: {
      getDealLink: async ({ tableId }, { session }) => ({
        code: writeCode(await dealtGameOf(db, await loadTable(db, tableId), session?.person.id)),
      }),

      previewDeal: async ({ code }, { session }) => {
        const { deal, ...game } = readCode(code);
        const [seen] = await sightingsOf(db, deal, session?.person.id);
        return { ...game, seen: seen?.how ?? null };
      },

      playDeal: async ({ code, passphrase }, caller) => {
        const { deal, epidemics, hands, characters } = readCode(code);
        const host = await requireLeaveToOpen(services, caller, passphrase);
        await requireNoSecret(db, deal);
        return openTable(db, {
          name: `${host.name}’s table`,
          host,
          options: { ...DEFAULT_OPTIONS, epidemics, hands },
          seats: characters.map((character, seat) => ({
            ...EMPTY_SEAT,
            character,
            person: seat === 0 ? host : null,
          })),
          opening: { kind: "link" },
          deal,
        });
      },
    },
  };
}
