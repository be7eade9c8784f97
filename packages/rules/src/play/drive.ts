import { combinations } from "../engine/lists.ts";
import type { Look, Module, Scene } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hookReader } from "../engine/rules.ts";
import type { CardId, CityId, Command, CommandOf, SeatId } from "../engine/vocabulary.ts";
import { nameOf } from "../map/board.ts";
import { discardCards, handOf, needCards } from "./hand.ts";
import {
  checkJourney,
  cityOf,
  isOpen,
  type Journey,
  journeyOf,
  movePawn,
  movesOtherPawns,
  needMovablePawn,
  neighboursOf,
  pawnConsent,
} from "./pawns.ts";

/** What driving into a city costs in cards (L8). */
export interface Toll {
  count: number;
  /** For a refusal's sentence: "Rime card". */
  noun: string;
  accepts(card: CardId): boolean;
}

declare module "../engine/vocabulary.ts" {
  interface Commands {
    /** `via` lists the cities on the way, each for an action. `pay` pays the tolls, in the order they are met. */
    drive: { to: CityId; via?: CityId[]; pawn?: SeatId; pay?: CardId[] };
  }
  interface Hooks<P, S> {
    toll: (toll: Toll | undefined, scene: Scene<P>, journey: Journey) => Toll | undefined;
  }
}

const tollHooks = hookReader("toll");

export function tollFor(scene: Scene, journey: Journey): Toll | undefined {
  let toll: Toll | undefined;
  for (const hook of tollHooks(scene)) toll = hook(toll, scene, journey);
  return toll && toll.count > 0 ? toll : undefined;
}

function offerDrives(look: Look, pawn: SeatId, out: Command[]): void {
  const from = cityOf(look, pawn);
  const mayBeTolls = tollHooks(look).length > 0;
  for (const to of neighboursOf(look, from)) {
    if (!isOpen(look, "drive", pawn, from, to)) continue;
    const drive: CommandOf<"drive"> = pawn === look.seat ? { do: "drive", to } : { do: "drive", to, pawn };
    const toll = mayBeTolls && tollFor(look, journeyOf(look, "drive", pawn, to));
    if (toll) offerPayments(look, drive, toll, out);
    else out.push(drive);
  }
}

function offerPayments(look: Look, drive: CommandOf<"drive">, toll: Toll, out: Command[]): void {
  for (const pay of combinations(handOf(look).filter(toll.accepts), toll.count)) out.push({ ...drive, pay });
}

/** Takes this leg's toll off the front of `purse`. */
function checkLeg(look: Look, leg: Journey, purse: CardId[]): Refusal | undefined {
  const { board } = look;
  const barred = checkJourney(look, leg);
  if (barred) return barred;
  if (!neighboursOf(look, leg.from).includes(leg.to)) {
    return refuse("no-route", `No route joins ${nameOf(board, leg.from)} and ${nameOf(board, leg.to)}.`);
  }
  const toll = tollFor(look, leg);
  if (!toll) return undefined;
  const paid = purse.splice(0, toll.count);
  if (paid.length === toll.count && paid.every(toll.accepts)) return undefined;
  const price = toll.count === 1 ? `one ${toll.noun}` : `${toll.count} ${toll.noun}s`;
  return refuse("toll-due", `Driving into ${nameOf(board, leg.to)} costs ${price}.`);
}

function checkDrive(look: Look, { to, via, pawn = look.seat, pay }: CommandOf<"drive">): Refusal | undefined {
  const whole = journeyOf(look, "drive", pawn, to);
  const refusal = needMovablePawn(look, pawn) ?? (pay && needCards(look, pay));
  if (refusal) return refusal;
  if (whole.from === to) return checkJourney(look, whole);
  const purse = pay ? [...pay] : [];
  let { from } = whole;
  for (const stop of via ? [...via, to] : [to]) {
    const legRefusal = checkLeg(look, { how: "drive", by: look.seat, pawn, from, to: stop }, purse);
    if (legRefusal) return legRefusal;
    from = stop;
  }
  if (pay?.length === 0) return refuse("no-toll", "No toll is due.");
  return purse.length > 0 ? refuse("no-toll", "That is more cards than the drive costs.") : undefined;
}

/** R12 and P17. `offer` lists single steps; a longer drive is legal where each of its steps is. */
export const drive: Module = {
  id: "drive",
  commands: {
    drive: {
      timing: "action",
      args: { to: "city", via: "cities?", pawn: "seat?", pay: "ids?" },
      offer(look, out) {
        if (!movesOtherPawns(look)) offerDrives(look, look.seat, out);
        else for (let pawn = 0; pawn < look.now.seats.length; pawn++) offerDrives(look, pawn, out);
      },
      check: checkDrive,
      cost: ({ via }) => (via?.length ?? 0) + 1,
      consent: pawnConsent,
      run(play, seat, { to, via, pawn = seat, pay }) {
        if (pay) discardCards(play, seat, pay);
        if (via) for (const stop of via) movePawn(play, "drive", seat, pawn, stop);
        movePawn(play, "drive", seat, pawn, to);
      },
    },
  },
};
