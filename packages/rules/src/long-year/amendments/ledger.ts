import { type AnnalKind, note, recall } from "../../campaign/annals.ts";
import type { CityId, CommandName, SeatId } from "../../engine/vocabulary.ts";
import { isOnTheBrink } from "../../outbreak/state.ts";
import { type Strain, strainOf } from "../../outbreak/strains.ts";
import { cityOf, type Journey } from "../../play/pawns.ts";
import { nearestSeat } from "../nearness.ts";
import { sitesOf } from "../pieces.ts";
import type { Cargo, YearModule, YearPlay } from "../state.ts";
import { isHandedOver } from "../traces.ts";

const NOTED_ACTIONS: Partial<Record<CommandName, AnnalKind>> = {
  "net-flock": "flock-netted",
  "answer-rumour": "rumour-answered",
  "deliver-doses": "delivered",
  "light-fire": "beacon-lit",
};

/** What `used` holds for the rest of a turn in which the seat left a city at three cases. */
function walkedOut(seat: SeatId, city: CityId): string {
  return `walked-out:${seat}:${city}`;
}

function noteRiver(play: YearPlay, { how, pawn, from, to }: Journey): void {
  const ends = [from, to];
  const river = play.now.lines.find(
    (line) => line.kind === "river" && ends.includes(line.from) && ends.includes(line.to),
  );
  if (how !== "drive" || !river) return;
  const entry = { city: river.from, about: river.to };
  if (recall(play.now, { kinds: ["river-used"], ...entry }).length === 0)
    note(play, { kind: "river-used", seat: pawn, ...entry });
}

function noteOutbreak(play: YearPlay, city: CityId, strain: Strain): void {
  const { seats, used } = play.now;
  note(play, { kind: "outbreak", city, about: strain });
  const seat = seats.findIndex((one, id) => one.city !== city && used.includes(walkedOut(id, city)));
  if (seat >= 0) note(play, { kind: "walked-out", city, seat });
}

function noteCargo(play: YearPlay, { seat, kind, from }: Cargo, change: "delivered" | "spoiled"): void {
  if (kind === "evacuees") note(play, { kind: "landed", city: from, seat });
  if (change === "spoiled") note(play, { kind: "spoiled", city: cityOf(play, seat), seat });
}

/** L18: play writes the annals, of which the ledger is a part. */
export const ledger: YearModule = {
  id: "ledger",
  hooks: {
    arrived(play, journey) {
      const { now, board } = play;
      const { pawn, from } = journey;
      if (isOnTheBrink(now, from) && !isHandedOver(now, strainOf(board, from)))
        now.used.push(walkedOut(pawn, from));
      noteRiver(play, journey);
    },
    outbreakCounted: noteOutbreak,
    labDestroyed: (play, city) => note(play, { kind: "lab-lost", city }),
    cureFound(play, strain) {
      const seat = play.mover ?? play.now.active;
      note(play, { kind: "cured", city: cityOf(play, seat), seat, about: strain });
    },
    strainEradicated(play, strain) {
      const last = play.events.findLast((event) => event.type === "cases-removed" && event.strain === strain);
      const removal = last?.type === "cases-removed" ? last : undefined;
      const seat = removal ? (removal.seat ?? undefined) : (play.mover ?? play.now.active);
      const city = removal?.city ?? cityOf(play, seat ?? play.now.active);
      note(play, { kind: "eradicated", city, seat, about: strain });
    },
    pieceActionDone(play, seat, name, city) {
      const kind = NOTED_ACTIONS[name];
      if (kind) note(play, { kind, city, seat });
      const load = name === "take-aboard" ? play.now.cargo.at(-1) : undefined;
      if (load) load.from = city;
    },
    cargoUnloaded: noteCargo,
    gameEnded(play) {
      const [city] = sitesOf(play.now, "rumour");
      if (city !== undefined) note(play, { kind: "rumour-unanswered", city, seat: nearestSeat(play, city) });
    },
  },
};
