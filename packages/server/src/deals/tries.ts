import type { Person } from "@feverline/protocol/basics";
import { DEFAULT_OPTIONS } from "@feverline/protocol/defaults";
import type { OutbreakState } from "@feverline/rules/outbreak/state";
import { withFreshFuture } from "@feverline/rules/rapid-response/fresh-future";
import { newToken } from "../basics/tokens.ts";
import { charactersOf, rememberDeal } from "../matches/same-deal.ts";
import type { Feature, Services } from "../services.ts";
import { EMPTY_SEAT, loadTable, type SeatRecord, type TableRecord } from "../tables/record.ts";
import { requireDeck } from "../tables/sightings.ts";
import { momentOf } from "./moments.ts";
import { openTable, requireLeaveToOpen } from "./open-table.ts";

export function tries(services: Services): Feature {
  const { db } = services;
  return {
    routes: {
      tryFrom: async ({ tableId, stateID, future, alone = false, passphrase }, caller) => {
        const host = await requireLeaveToOpen(services, caller, passphrase);
        const finished = await loadTable(db, tableId);
        await requireDeck(db, finished, host.id);
        const moment = await momentOf(db, finished, stateID);
        const state = ready(future === "same" ? moment : withFreshFuture(moment, newToken()));
        const characters = charactersOf(state);
        const { epidemics, odds, windowSeconds } = finished.options;
        return openTable(db, {
          name: `${host.name}’s try from turn ${state.turn}`,
          host,
          options: { ...DEFAULT_OPTIONS, epidemics, odds, windowSeconds, hands: state.hands },
          seats: seatsFor(finished, host, state.active, alone),
          opening: { kind: "moment", turn: state.turn, future, characters },
          deal: await rememberDeal(db, finished),
          state,
        });
      },
    },
  };
}

/** Nothing can be undone, and an open window waits for people who have only just sat down. */
function ready({ sealedBy: _seal, ...state }: OutbreakState): OutbreakState {
  const { prompt } = state;
  const held = prompt?.kind === "window" && { prompt: { ...prompt, held: true, holders: [...prompt.seats] } };
  return { ...state, ...held, undo: [] };
}

/** Someone who did not play the game takes the seat whose turn it is, or a person's if that one is a bot's. */
function seatsFor({ seats }: TableRecord, host: Person, active: number, alone: boolean): SeatRecord[] {
  const played = seats.some(({ person }) => person?.id === host.id);
  const people = seats.flatMap(({ person }, seat) => (person ? seat : []));
  const own = people.includes(active) ? active : (people[0] ?? active);
  return seats.map(({ person, bot }, seat) => {
    if (played ? person?.id === host.id : seat === own) return { ...EMPTY_SEAT, person: host };
    return bot && !person ? { ...EMPTY_SEAT, bot } : { ...EMPTY_SEAT, person: alone ? host : null };
  });
}
