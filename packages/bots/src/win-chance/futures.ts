import { seedRng } from "@feverline/rules/engine/random";
import { OUTBREAK_LIMIT, type OutbreakView } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { at } from "../counting/tables.ts";
import { finishTurn } from "../fast-model/apply.ts";
import { fastGameOf } from "../fast-model/from-state.ts";
import { byteAt, CITIES, EPIDEMIC, FastGame, LOST_TO_CARDS, PLAYING } from "../fast-model/game.ts";
import { draw, shuffleStretch } from "../fast-model/infection.ts";
import { type Sketch, STRAIN_COUNT } from "../outbreak/model/sketch.ts";

/** How many turns each future runs for. */
export const HORIZON = 3;
const MAX_FUTURES = 256;

/** What the cards do to a position if nobody acts, as means over the futures. Each is by turn, from this one. */
export class Toll {
  readonly lost = new Float64Array(HORIZON);
  readonly outbreaks = new Float64Array(HORIZON);
  /** At `turn * STRAIN_COUNT + strain`: the cases placed so far, and how often its supply is nearly gone. */
  readonly placed = new Float64Array(HORIZON * STRAIN_COUNT);
  readonly drained = new Float64Array(HORIZON * STRAIN_COUNT);
}

const NEARLY_GONE = 2;

/** Working space, since a `FastGame` is slow to make. One `Futures` is in use at a time. */
const dealt: FastGame[] = [];
const present = new FastGame();
const trial = new FastGame();

/** Spreads the next epidemic evenly over the places where it can lie, and the later ones at random. */
function placeEpidemics(game: FastGame, { piles }: OutbreakView, share: number): void {
  let top = game.playerCards;
  let isNext = true;
  for (const { size, armed } of piles) {
    shuffleStretch(game, game.playerDeck, top - size, top);
    if (armed && isNext) {
      const place = top - 1 - Math.floor(share * size);
      game.playerDeck[game.playerDeck.indexOf(EPIDEMIC, top - size)] = byteAt(game.playerDeck, place);
      game.playerDeck[place] = EPIDEMIC;
      isNext = false;
    }
    top -= size;
    if (game.playerCards - top >= 2 * HORIZON) return;
  }
}

function shuffleLayers(game: FastGame, { infectionLayers }: OutbreakView): void {
  let top = game.infectionTop;
  for (const { size } of infectionLayers) {
    shuffleStretch(game, game.infectionDeck, top - size, top);
    top -= size;
  }
  shuffleStretch(game, game.infectionDeck, game.infectionBottom, top);
}

/** Ways that the decks may lie, given a view. Every plan meets the same ones, so that luck favours none. */
export class Futures {
  private readonly count: number;

  constructor(view: OutbreakView, seed: string, count: number) {
    this.count = Math.min(count, MAX_FUTURES);
    present.copyFrom(fastGameOf(rapidResponse.imagine(view, seedRng(`${seed}/${view.turn}`))));
    for (let index = 0; index < this.count; index++) {
      placeEpidemics(present, view, (index + 0.5) / this.count);
      shuffleLayers(present, view);
      dealt[index] = (dealt[index] ?? new FastGame()).copyFrom(present);
    }
  }

  /** `sketch` is the position as the turn's actions end. */
  tollOn(sketch: Sketch): Toll {
    for (let strain = 0; strain < STRAIN_COUNT; strain++) {
      present.supply[strain] = sketch.supply(strain);
      present.cures[strain] = sketch.cure(strain);
      for (let city = 0; city < CITIES; city++) present.cases[city * 4 + strain] = sketch.cases(city, strain);
    }
    for (let seat = 0; seat < present.seats; seat++) present.pawns[seat] = sketch.pawn(seat);
    const toll = new Toll();
    for (let index = 0; index < this.count; index++) {
      trial.copyFrom(dealt[index] as FastGame).board.set(present.board);
      for (let turn = 0; turn < HORIZON; turn++) {
        if (trial.result === PLAYING) draw(trial);
        if (trial.result === PLAYING) finishTurn(trial);
        addTo(toll, turn, 1 / this.count);
      }
    }
    return toll;
  }
}

function addTo(toll: Toll, turn: number, share: number): void {
  const lost = trial.result !== PLAYING && trial.result !== LOST_TO_CARDS;
  if (lost) toll.lost[turn] = at(toll.lost, turn) + share;
  toll.outbreaks[turn] =
    at(toll.outbreaks, turn) + share * (Math.min(trial.outbreaks, OUTBREAK_LIMIT) - present.outbreaks);
  for (let strain = 0; strain < STRAIN_COUNT; strain++) {
    const cell = turn * STRAIN_COUNT + strain;
    const left = byteAt(trial.supply, strain);
    toll.placed[cell] = at(toll.placed, cell) + share * (byteAt(present.supply, strain) - left);
    if (left <= NEARLY_GONE) toll.drained[cell] = at(toll.drained, cell) + share;
  }
}
