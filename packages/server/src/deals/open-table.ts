import type { Person } from "@feverline/protocol/basics";
import type { Opening, Table } from "@feverline/protocol/table";
import type { State } from "@feverline/rules/engine/state";
import { rateLimit } from "../basics/rate-limit.ts";
import { requireLeaveToCreate } from "../groups/creation.ts";
import { showTable } from "../groups/edit-table.ts";
import type { Caller, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { inTransaction } from "../storage/transaction.ts";
import { insertTable, type NewTable } from "../tables/insert.ts";

const TABLES_PER_MINUTE = 20;
const spendTable = rateLimit(TABLES_PER_MINUTE, 60);

export async function requireLeaveToOpen(
  services: Services,
  caller: Caller,
  passphrase: string | undefined,
): Promise<Person> {
  const person = await requireLeaveToCreate(services, caller, passphrase);
  await spendTable(person.id);
  return person;
}

interface TableWithOpening extends Pick<NewTable, "name" | "host" | "options" | "seats"> {
  opening: Opening;
  deal: string | null;
  /** Where it opens at a moment of another game. */
  state?: State;
}

/** Opens a table of Rapid Response that will not begin with a new shuffle. */
export function openTable(db: Db, { opening, deal, state, ...table }: TableWithOpening): Promise<Table> {
  return inTransaction(db, async (trx) => {
    const members = [{ ...table.host, role: "player" as const }];
    const id = await insertTable(trx, { ...table, game: "rapid-response", members, campaignId: null });
    await trx
      .updateTable("tables")
      .set({ deal, opening: JSON.stringify(opening), opening_state: state ? JSON.stringify(state) : null })
      .where("id", "=", id)
      .execute();
    return showTable(trx, id, table.host.id);
  });
}
