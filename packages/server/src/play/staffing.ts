import type { Runner } from "@feverline/rules/engine/state";
import type { Command } from "@feverline/rules/engine/vocabulary";
import { runnersOf } from "../matches/runners.ts";
import { keepCorrected } from "../rooms/corrections.ts";
import type { Room } from "../rooms/room.ts";
import type { Feature, Services } from "../services.ts";
import type { TableRecord } from "../tables/record.ts";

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
