import { MAX_SEATS, MIN_SEATS } from "@feverline/protocol/limits";
import { MONTH_NAMES } from "@feverline/rules/campaign/record";
import { problem } from "../basics/problems.ts";
import { type CampaignEdit, editCampaign } from "../groups/edit-campaign.ts";
import { lockTable, showTable } from "../groups/edit-table.ts";
import { startMatch } from "../groups/start-match.ts";
import { signedIn } from "../http/api.ts";
import type { Feature, Services } from "../services.ts";
import { requirePlayer, seatsOf } from "../tables/access.ts";
import { insertTable } from "../tables/insert.ts";
import { EMPTY_SEAT, isEmpty, loadTable, type SeatRecord } from "../tables/record.ts";
import { offerSeat, resize, seatsAgain } from "../tables/seats.ts";
import { sitDownIfRoom } from "./latecomers.ts";

export function nextGame(services: Services): Feature {
  return {
    routes: {
      joinNextGame: ({ campaignId }, caller) =>
        editCampaign(services, caller, campaignId, async (edit) => {
          const tableId = edit.campaign.currentTableId ?? (await open(edit, []));
          if (edit.access.role === "player") await attend(edit, tableId);
          return showTable(edit.trx, tableId, edit.person.id);
        }),

      playNextGame: async ({ campaignId }, caller) => {
        const person = signedIn(caller);
        const tableId = await editCampaign(services, caller, campaignId, async (edit) => {
          requirePlayer(edit.access);
          const current = edit.campaign.currentTableId ?? (await playAgain(services, edit));
          await attend(edit, current);
          return current;
        });
        await sitDownIfRoom(services, tableId, person);
        return showTable(services.db, tableId, person.id);
      },
    },
  };
}

/** Any player may open it, so that a group whose host is away can still play. */
function open({ trx, campaign, person, access }: CampaignEdit, kept: readonly SeatRecord[]): Promise<string> {
  requirePlayer(access);
  if (campaign.finished) throw problem("conflict", "This campaign's year is over.");
  const month = MONTH_NAMES[campaign.month - 1];
  const isKept = (id: string): boolean => kept.some((seat) => seat.person?.id === id);
  const own = isKept(person.id) || kept.length === MAX_SEATS ? [] : [{ ...EMPTY_SEAT, person }];
  const seats = [...kept, ...own];
  // The host breaks ties, so needs a seat.
  const sitters = seats.flatMap((seat) => seat.person ?? []);
  const host = [campaign.host, person, ...sitters].find(({ id }) => sitters.some((one) => one.id === id));
  return insertTable(trx, {
    game: campaign.game,
    name: `${campaign.name}: ${month}${campaign.attempt > 1 ? ", second try" : ""}`,
    host: host ?? person,
    options: campaign.options,
    seats: resize(seats, MAX_SEATS),
    members: campaign.members,
    campaignId: campaign.id,
  });
}

/** None before a first game, or after an import, which brings no tables. */
async function lastSeats({ trx, campaign }: CampaignEdit): Promise<SeatRecord[]> {
  const { table_id } = await trx
    .selectFrom("campaign_records")
    .select("table_id")
    .where("campaign_id", "=", campaign.id)
    .where("games", "=", campaign.gamesPlayed)
    .executeTakeFirstOrThrow();
  if (!table_id) return [];
  const { seats } = await loadTable(trx, table_id);
  return seatsAgain({ seats, members: campaign.members }).filter((seat) => !isEmpty(seat));
}

/** C14. With too few of the last game's seats, it is a waiting room. */
async function playAgain(services: Services, edit: CampaignEdit): Promise<string> {
  const table = await lockTable(edit.trx, await open(edit, await lastSeats(edit)));
  const filled = table.seats.filter((seat) => !isEmpty(seat));
  if (filled.length >= MIN_SEATS) await startMatch(services, edit.trx, table);
  return table.id;
}

async function attend({ trx, person, access }: CampaignEdit, tableId: string): Promise<void> {
  const table = await lockTable(trx, tableId);
  if (table.status !== "waiting") return;
  await offerSeat(trx, table, person);
  if (access.host || seatsOf(table, table.host.id).length === 0) {
    await trx.updateTable("tables").set({ host_id: person.id }).where("id", "=", tableId).execute();
  }
}
