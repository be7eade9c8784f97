import { insertRecord, latestRecord, presentRecord } from "../groups/campaign-records.ts";
import { type Commit, closesMatch } from "../matches/store.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { seatedNames, type TableRecord } from "../tables/record.ts";

/** The group has corrected something before its game, and is asked again whether to begin. */
function correctsRecord({ after: { state }, events }: Commit): boolean {
  const isMustering = state.prompt?.kind === "decision" && state.prompt.topic === "muster";
  return isMustering && events.some(({ type }) => type === "decided");
}

function playedNames(table: TableRecord): string[] {
  const standIns = table.seats.map((seat) => ({ ...seat, person: seat.standIn }));
  return seatedNames({ ...table, seats: [...table.seats, ...standIns] });
}

/** C10: the transaction that closes a campaign's match writes the next record. Earlier ones are kept. */
export function results({ games, rooms }: Services): Feature {
  async function write(trx: Db, campaignId: string, change: Commit): Promise<void> {
    const { table, after } = change;
    const rules = games.campaign(table.game);
    const record = await latestRecord(trx, campaignId);
    const date = new Date().toISOString();
    if (closesMatch(change)) {
      const next = rules.close(record, after.state, { date, people: playedNames(table) });
      // A correction keeps the day on which it was made, however long its game took.
      const { calendar } = await presentRecord(trx, { id: campaignId, currentTableId: table.id });
      next.calendar = next.calendar.map((entry, place) => ({
        ...entry,
        date: calendar[place]?.date ?? date,
      }));
      await insertRecord(trx, campaignId, next, table.id);
    } else {
      const mustered_record = JSON.stringify(rules.mustered(record, after.state, date));
      await trx.updateTable("tables").set({ mustered_record }).where("id", "=", table.id).execute();
    }
  }

  function campaignChangedBy(change: Commit): string | null {
    return closesMatch(change) || correctsRecord(change) ? change.table.campaignId : null;
  }

  return {
    observer: {
      committing: (change) => {
        const campaignId = campaignChangedBy(change);
        return campaignId ? (trx) => write(trx, campaignId, change) : undefined;
      },
      committed: (_room, change) => {
        const isDeal = change.before.state.lineUp && !change.after.state.lineUp;
        const campaignId = isDeal ? change.table.campaignId : campaignChangedBy(change);
        if (campaignId) void rooms.announce(campaignId);
      },
    },
  };
}
