/** Plays a campaign's games with no server or browser, to get a test cheaply to the part that it is about. */
import { decide } from "@feverline/bots/bot";
import type { CampaignRules } from "@feverline/rules/campaign/campaign";
import type { CampaignRecord } from "@feverline/rules/campaign/record";
import { awaited, type Engine } from "@feverline/rules/engine/game";
import { type Runner, type State, seatAt } from "@feverline/rules/engine/state";
import type { CardId, Command, GameEvent, SeatId } from "@feverline/rules/engine/vocabulary";

export type Move = [seat: SeatId, command: Command];

/** A person in each seat, of whom the first is the host. */
export function people(count: number): Runner[] {
  return [...Array(count).keys()].map((person) => ({ person, bot: false, host: person === 0 }));
}

/** Gives a seat this hand, from wherever its cards were. */
export function deal(state: State, seat: SeatId, cards: CardId[]): void {
  const others = (card: CardId): boolean => !cards.includes(card);
  state.playerDeck = state.playerDeck.filter(others);
  for (const one of state.seats) one.hand = one.hand.filter(others);
  seatAt(state, seat).hand = cards;
}

/** Everyone reads on, agrees, and takes the first thing offered. The `quick` bot plays the rest. */
function nextMove(engine: Engine, state: State, events: GameEvent[]): Move {
  const [seat = 0] = awaited(state);
  const viewer = { seats: [seat] };
  const view = engine.view(state, viewer);
  const situation = { view, seat, events: engine.filterEvents(state, events, viewer), seed: "rehearsal" };
  const isFrame = view.prompt?.kind === "story" || view.prompt?.kind === "decision";
  const command = isFrame
    ? engine.legal(view, seat).find((legal) => ["ready", "propose", "vote"].includes(legal.do))
    : decide("quick", situation)?.command;
  if (!command) throw new Error(`Seat ${seat} has nothing to do`);
  return [seat, command];
}

/** Changes the state in place until the condition holds or the match is over, and gives the moves made. */
export function rehearse(engine: Engine, state: State, until = (_state: State): boolean => false): Move[] {
  const moves: Move[] = [];
  let thisTurn: GameEvent[] = [];
  while (state.phase !== "over" && !until(state)) {
    const { turn } = state;
    const move = nextMove(engine, state, thisTurn);
    const outcome = engine.advance(state, ...move);
    if (!outcome.ok) throw new Error(`${JSON.stringify(move)} was refused: ${outcome.refusal.message}`);
    thisTurn = state.turn === turn ? [...thisTurn, ...outcome.events] : [];
    moves.push(move);
  }
  return moves;
}

/** The record before each game of a year, and the one after the last. It may stop after some `games`. */
export function rehearseYear(
  rules: CampaignRules,
  seed: string,
  games = Number.POSITIVE_INFINITY,
): CampaignRecord[] {
  let record = rules.start({ epidemics: 4 });
  const records = [record];
  while (!record.campaign.ending && records.length <= games) {
    const setup = { seed: `${seed}/${records.length}`, runners: people(2), options: { record }, undo: false };
    const { state } = rules.engine.setup(setup);
    rehearse(rules.engine, state);
    const date = new Date(Date.UTC(2030, 0, 7 * records.length, 12)).toISOString();
    record = rules.close(record, state, { date, people: ["Ada", "Bo"] });
    records.push(record);
  }
  return records;
}
