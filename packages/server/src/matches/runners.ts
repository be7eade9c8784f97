import { createHash } from "node:crypto";
import type { SeatRunner } from "@feverline/protocol/history";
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

/** Puts names to the runners of any of the table's states, past ones too. */
export function runnerNamer({ id, members }: TableRecord): (runner: Runner) => SeatRunner {
  const names = new Map(members.map((member) => [personNumber(id, member.id), member.name]));
  return ({ person, bot }) => ({ name: names.get(person) ?? null, bot });
}

/** It follows the person and not the seat, so that nobody inherits another's standing consent. */
function personNumber(tableId: string, personId: string): number {
  return MAX_SEATS + (createHash("sha256").update(`${tableId} ${personId}`).digest().readUInt32BE() >>> 3);
}
