import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { expect } from "@playwright/test";
import type { Rows } from "./backups.ts";
import type { Players } from "./players.ts";

function rowsOf(stored: Rows, name: string, { tableId }: Players) {
  return stored[name].filter(({ table_id }) => table_id === tableId);
}

/** Every client shows the stored state, and has heard every stored chat message. */
export function auditClients(stored: Rows, table: Players): void {
  const [{ state_id, snapshot }] = rowsOf(stored, "matches", table);
  const chat = rowsOf(stored, "chat", table).map(({ draft_id }) => draft_id);
  expect(chat).toEqual(expect.arrayContaining(table.said));
  for (const [seat, sockets] of table.devices.entries()) {
    const view = rapidResponse.view(JSON.parse(snapshot), { seats: [seat] });
    for (const device of sockets) {
      expect([device.state?._stateID, device.state?.G.view, device.gaps]).toEqual([state_id, view, 0]);
      expect([...device.chat].sort()).toEqual(chat.toSorted());
    }
  }
}

/** The stored commands are exactly the acknowledged ones, and applying each once gives the stored state. */
export function auditCommands(stored: Rows, table: Players): void {
  const { ledger } = table;
  const [deal, ...commands] = rowsOf(stored, "commands", table).sort((a, b) => a.state_id - b.state_id);

  const accepted = ledger.filter(({ answers }) => answers[0].ok);
  expect(accepted.length).toBeGreaterThan(0);
  const contradicted = ledger.filter(
    ({ answers }) => new Set(answers.map(({ stateID }) => stateID)).size > 1,
  );
  expect(contradicted).toEqual([]);
  expect(ledger.filter(({ answers }) => answers.some(({ error }) => error?.code === "internal"))).toEqual([]);
  const acknowledged = accepted
    .map(({ order, answers }) => [answers[0].stateID, order.id])
    .sort(([a], [b]) => a - b);
  const logged = commands.filter(({ command_id }) => command_id).map((row) => [row.state_id, row.command_id]);
  expect(logged).toEqual(acknowledged);

  let state = { ...JSON.parse(deal.keyframe), undo: [] };
  for (const { seat, command } of commands) {
    const outcome = rapidResponse.apply(state, seat, JSON.parse(command));
    if (!outcome.ok)
      throw new Error(`The log holds ${command}, which is refused: ${outcome.refusal.message}`);
    state = outcome.state;
  }
  const [{ snapshot }] = rowsOf(stored, "matches", table);
  expect({ ...state, undo: null }).toEqual({ ...JSON.parse(snapshot), undo: null });
}
