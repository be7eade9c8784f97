import { createHash } from "node:crypto";
import { MAX_SEATS } from "@feverline/protocol/limits";
import type { Runner } from "@feverline/rules/engine/state";
import type { Command } from "@feverline/rules/engine/vocabulary";
import { holderOf } from "../lobby/access.ts";
import type { TableRecord } from "../lobby/record.ts";
import type { Room } from "../rooms/room.ts";
import type { Feature, Services } from "../services.ts";
import { keepCorrected } from "./corrections.ts";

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

/** Keeps the engine told of who runs each seat. */
export function staffing({ rooms }: Services): Feature {
  const wanted = new WeakMap<TableRecord, Runner[]>();

  function correction({ table, match }: Room): Command | undefined {
    if (!match || match.state.phase === "over") return undefined;
    const runners = wanted.get(table) ?? runnersOf(table);
    wanted.set(table, runners);
    for (const [seat, runner] of runners.entries()) {
      const player = match.state.players[seat];
      if (
        player &&
        (player.person !== runner.person || player.bot !== runner.bot || player.host !== runner.host)
      ) {
        return { do: "staff", seat, ...runner };
      }
    }
    return undefined;
  }

  return { observer: { changed: keepCorrected(rooms, correction) } };
}
