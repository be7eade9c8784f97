import { pick, type Rng } from "../engine/random.ts";
import type { State } from "../engine/state.ts";
import type { Command, SeatId } from "../engine/vocabulary.ts";
import { boardOf } from "../map/board.ts";

/** The order of a command's fields and lists makes no other command of it. */
export function keyOf(command: object): string {
  const fields = Object.entries(command).filter(([, value]) => value !== undefined);
  return fields
    .map(([name, value]) => `${name}=${Array.isArray(value) ? value.toSorted() : value}`)
    .sort()
    .join(" ");
}

/** A command that was legal at some time, as it was or with one argument changed or left out. */
export function nearMiss(seen: readonly Command[], state: State, rng: Rng): Command {
  const command = pick(rng, seen);
  const [name, value] = pick(rng, Object.entries(command));
  if (name === "do") return command;
  const held = state.seats.flatMap(({ hand, city }) => [...hand, city]);
  const id = pick(rng, pick(rng, [boardOf(state).ids, held]));
  let others: unknown[] = [id, id];
  if (typeof value === "number") others = [...state.seats.keys(), state.seats.length];
  if (Array.isArray(value)) others = [value.slice(1), [...value, id], [id, ...value.slice(1)]];
  return { ...command, [name]: pick(rng, [undefined, ...others]) };
}

/** Whether it is listed, or is another way to say something that is. */
export function isOffered(command: Command, seat: SeatId, offers: readonly Command[]): boolean {
  // A request may name its card, so that the answer need not.
  if (command.do === "agree" && command.card === undefined)
    return offers.some((offer) => offer.do === "agree");
  // Proposals are listed as a sample only, and a retraction need not quote its prompt.
  if (command.do === "propose" || command.do === "retract")
    return offers.some((offer) => offer.do === command.do);
  const spellings: object[] = [command];
  if ("pawn" in command && command.pawn === seat) spellings.push({ ...command, pawn: undefined });
  if (command.do === "take") spellings.push({ ...command, card: undefined });
  const keys = spellings.map(keyOf);
  return offers.some((offer) => offer.do === command.do && keys.includes(keyOf(offer)));
}
