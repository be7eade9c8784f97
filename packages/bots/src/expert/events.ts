import { CASES_PER_CITY } from "@feverline/rules/outbreak/state";
import { discard, finishArranging, playEvent } from "../fast-model/apply.ts";
import {
  CARDS_ARRANGED,
  Choices,
  choiceOf,
  DISCARD,
  firstOf,
  kindOf,
  secondOf,
} from "../fast-model/choices.ts";
import {
  byteAt,
  CITIES,
  EARLY_WARNING,
  EPIDEMIC,
  FastGame,
  MEDEVAC,
  neighboursOf,
  PREFAB_LAB,
  RING_VACCINATION,
  STRAIN_OF,
} from "../fast-model/game.ts";
import { cardAt, holdsEvent, placeOf } from "../fast-model/hands.ts";
import { isShielded, shuffleDiscardOnTop } from "../fast-model/infection.ts";
import { STRAIN_COUNT } from "../outbreak/model/sketch.ts";
import type { Judge } from "../win-chance/judge.ts";
import { reseed, shuffleLayers } from "./futures.ts";

/** Doing nothing. */
export const PASS = -1;
/** An event must gain this much in log odds, since the best of its many forms is flattered by the judge's errors. */
const WORTH_AN_EVENT = 0.01;

/** How many orders of the infection deck an early warning is tried on, unless told. */
const SAMPLES = 5;
/** At a table and in a review, it is tried on more than in a rollout. */
export const WARNING_SAMPLES = 48;

/** A choice that takes no action, and the log odds after it. */
export interface Option {
  choice: number;
  worth: number;
}

function isLikelyPlace(game: FastGame, city: number, pawn: number): boolean {
  if (pawn === game.warden || game.hasLab[city] === 1 || game.pawns.includes(city)) return true;
  for (let seat = 0; seat < game.seats; seat++) if (placeOf(game, seat, city) >= 0) return true;
  return game.cases[city * STRAIN_COUNT + byteAt(STRAIN_OF, city)] === CASES_PER_CITY;
}

/** Roughly what the city's card would cost if it came up now. */
function harmOf(game: FastGame, city: number): number {
  const strain = byteAt(STRAIN_OF, city);
  if (isShielded(game, city, strain)) return -1;
  const count = byteAt(game.cases, city * STRAIN_COUNT + strain);
  if (count < CASES_PER_CITY) return count;
  return neighboursOf(city).reduce(
    (sum, next) => sum + 1 + byteAt(game.cases, next * STRAIN_COUNT + strain),
    count,
  );
}

function cardsInSight({ infectionDeck, infectionBottom, infectionTop }: FastGame): Int8Array {
  return infectionDeck.subarray(Math.max(infectionBottom, infectionTop - CARDS_ARRANGED), infectionTop);
}

function putWorstLast(game: FastGame): void {
  cardsInSight(game).sort((a, b) => harmOf(game, b) - harmOf(game, a) || a - b);
  finishArranging(game);
}

/** Weighs events and discards. It never looks at the order of a deck until an event shows it. */
export class EventJudge {
  private readonly judge: Judge;
  private readonly choices = new Choices();
  private readonly trial = new FastGame();

  constructor(judge: Judge) {
    this.judge = judge;
  }

  /** The seat's best form of each event that it holds. */
  private events(game: FastGame, seat: number, samples: number): Option[] {
    const options: Option[] = [];
    for (let card = CITIES; card < EPIDEMIC; card++) {
      const option = holdsEvent(game, seat, card) ? this.bestForm(game, seat, card, samples) : undefined;
      if (option) options.push(option);
    }
    return options;
  }

  /** What the seat may do where it need do nothing, the best first. */
  inWindow(game: FastGame, seat: number, samples = SAMPLES): Option[] {
    const options = this.events(game, seat, samples);
    options.push({ choice: PASS, worth: options.length > 0 ? this.judge.afresh(game) + WORTH_AN_EVENT : 0 });
    return options.sort((a, b) => b.worth - a.worth);
  }

  /** The same just before the infection discard is shuffled, when only a ring vaccination may be played. */
  midEpidemic(game: FastGame, seat: number): Option[] {
    const option =
      holdsEvent(game, seat, RING_VACCINATION) && this.bestForm(game, seat, RING_VACCINATION, 0, true);
    if (!option) return [{ choice: PASS, worth: 0 }];
    shuffleDiscardOnTop(this.trial.copyFrom(game));
    return [option, { choice: PASS, worth: this.judge.afresh(this.trial) + WORTH_AN_EVENT }].sort(
      (a, b) => b.worth - a.worth,
    );
  }

  /** The ways for the seat to be rid of a card, the best first. */
  atHandLimit(game: FastGame, seat: number, samples = SAMPLES): Option[] {
    const options = this.events(game, seat, samples).filter(({ choice }) => kindOf(choice) !== game.stored);
    this.judge.afresh(game);
    for (let place = 0; place < byteAt(game.handSizes, seat); place++) {
      const card = cardAt(game, seat, place);
      discard(this.trial.copyFrom(game), seat, card);
      options.push({ choice: choiceOf(DISCARD, card, 0), worth: this.judge.onBackdrop(this.trial) });
    }
    return options.sort((a, b) => b.worth - a.worth);
  }

  /** Carries out an option. An early warning's cards are arranged. */
  take(game: FastGame, seat: number, choice: number): void {
    if (choice === PASS) return;
    if (kindOf(choice) === DISCARD) discard(game, seat, firstOf(choice));
    else playEvent(game, seat, kindOf(choice), firstOf(choice), secondOf(choice));
    if (game.arranging) this.arrange(game);
  }

  /** Puts the cards that an early warning shows in the best order that swapping two at a time finds. */
  arrange(game: FastGame): void {
    const cards = cardsInSight(game);
    const swap = (a: number, b: number): void => {
      [cards[a], cards[b]] = [byteAt(cards, b), byteAt(cards, a)];
    };
    putWorstLast(game);
    let best = this.judge.afresh(game);
    for (let upper = cards.length - 1; upper > 0; upper--) {
      for (let lower = 0; lower < upper; lower++) {
        swap(upper, lower);
        const worth = this.judge.afresh(game);
        if (worth > best) best = worth;
        else swap(upper, lower);
      }
    }
  }

  private bestForm(
    game: FastGame,
    seat: number,
    card: number,
    samples: number,
    beforeShuffle = false,
  ): Option | undefined {
    const { choices, judge, trial } = this;
    const keepsBackdrop = card === MEDEVAC || card === PREFAB_LAB;
    let best: Option | undefined;
    choices.listEvent(game, card);
    if (keepsBackdrop) judge.afresh(game);
    for (let index = 0; index < choices.count; index++) {
      const choice = choices.items[index] as number;
      if (card === MEDEVAC && !isLikelyPlace(game, firstOf(choice), secondOf(choice))) continue;
      playEvent(trial.copyFrom(game), seat, card, firstOf(choice), secondOf(choice));
      if (beforeShuffle) shuffleDiscardOnTop(trial);
      const worth = keepsBackdrop
        ? judge.onBackdrop(trial)
        : card === EARLY_WARNING
          ? this.forewarned(game, seat, samples)
          : judge.afresh(trial);
      if (!best || worth > best.worth) best = { choice, worth };
    }
    return best;
  }

  private forewarned(game: FastGame, seat: number, samples: number): number {
    const { trial } = this;
    let sum = 0;
    for (let sample = 0; sample < samples; sample++) {
      playEvent(trial.copyFrom(game), seat, EARLY_WARNING, 0, 0);
      reseed(trial, sample, game.playerCards);
      shuffleLayers(trial);
      putWorstLast(trial);
      sum += this.judge.afresh(trial);
    }
    return sum / samples;
  }
}
