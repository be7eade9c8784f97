import { createHash } from "node:crypto";
import { MAX_SEATS } from "@feverline/protocol/limits";
import type { Runner } from "@feverline/rules/engine/state";
import { holderOf } from "../tables/access.ts";
import type { TableRecord } from "../tables/record.ts";

/** A bot or an empty seat counts as a person of its own. */
export function runnersOf({ id, seats, host }: TableRecord): Runner[] {
  return seats.map((record, seat) => {
    const person = holderOf(record);
    if (!person) return { person: seat, bot: record.bot !== null, host: false };
    return { person: personNumber(id, person.id), bot: false, host: person.id === host.id };
  });
}

/** It follows the person and not the seat, so that nobody inherits another's standing consent. */
function personNumber(tableId: string, personId: string): number {
  return MAX_SEATS + (createHash("sha256").update(`${tableId} ${personId}`).digest().readUInt32BE() >>> 3);
}
