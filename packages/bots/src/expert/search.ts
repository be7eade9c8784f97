import { ACTIONS_PER_TURN } from "@feverline/rules/play/turn";
import { at, itemAt, rank } from "../counting/tables.ts";
import { discard } from "../fast-model/apply.ts";
import { byteAt, CARD_IDS, CITIES, FastGame, MAX_SEATS, PLAYING, stepsBetween } from "../fast-model/game.ts";
import { cardAt, HAND_LIMIT } from "../fast-model/hands.ts";
import { NOBODY, STRAIN_COUNT } from "../outbreak/model/sketch.ts";
import type { Leap, Line, Move } from "../outbreak/turn/moves.ts";
import type { Candidate, Effort } from "../outbreak/turn/search.ts";
import type { Judge } from "../win-chance/judge.ts";
import { followLine, makeMove } from "./moves.ts";
import {
  bestLeap,
  curable,
  fareLimit,
  leapsOf,
  medevacOf,
  sharesWith,
  workAnywhere,
  workHere,
} from "./options.ts";

/** Of two plans that end alike, the shorter is the better. */
const SPARE_ACTION_WORTH = 0.0005;
/** The price of a card that came into the hand during the turn. */
const KEPT = 9;
/** A card dearer than this is not spent merely to end the turn somewhere else. */
const DEAREST_ENDING = 0.6;
/** A medevac is not spent on a way that is no longer than this. */
const SHORT_WAY = 2;
const MAX_DEPTH = 8;

interface Ending {
  worth: number;
  to: number;
  leap: Leap | undefined;
}

/**
 * The search of `outbreak/turn/search.ts`, on the fast model and with the judge's values. That one plays by any
 * rules and needs a view. This one knows only Rapid Response, and is quick enough to play thousands of turns ahead.
 */
export class TurnSearch {
  readonly judge: Judge;
  private readonly games = Array.from({ length: MAX_DEPTH }, () => new FastGame());
  private depth = 0;
  private effort: Effort = { beam: 1, ends: 1, keep: 1 };
  private best: Candidate[] = [];
  /** By actions left: the plans that may be taken further. */
  private unfinished: Candidate[][] = [];
  /** By position: the most actions with which it has been reached. */
  private readonly reached = new Map<number, number>();
  /** By pawn and city: what was gained by ending the turn there and doing nothing else. */
  private readonly appeal = new Float64Array(MAX_SEATS * CITIES);
  private readonly prices = new Float64Array(CARD_IDS.length);

  constructor(judge: Judge) {
    this.judge = judge;
  }

  /** The best few ways to spend the rest of the turn, with their log odds. The judge keeps the turn's backdrop. */
  run(start: FastGame, effort: Effort): Candidate[] {
    this.effort = effort;
    this.depth = 0;
    this.best = [];
    this.unfinished = Array.from({ length: Math.max(ACTIONS_PER_TURN, start.actionsLeft) + 1 }, () => []);
    this.reached.clear();
    this.appeal.fill(-1);
    this.priceCards(start, this.judge.afresh(start));
    this.note(start, undefined, true);
    for (let left = start.actionsLeft; left > 0; left--) {
      // Work that takes no action adds to the list that is being worked through.
      for (let count = 0; count < effort.beam; count++) {
        const plan = itemAt(this.unfinished, left).shift();
        if (!plan) break;
        const game = this.borrow(start);
        followLine(game, plan.line);
        this.extend(game, plan);
        this.depth--;
      }
    }
    return this.best;
  }

  /** A copy, until `depth` is lowered again. */
  private borrow(game: FastGame): FastGame {
    return itemAt(this.games, this.depth++).copyFrom(game);
  }

  private worthWithout(game: FastGame, seat: number, card: number): number {
    const trial = this.borrow(game);
    discard(trial, seat, card);
    this.depth--;
    return this.judge.onBackdrop(trial);
  }

  private priceCards(game: FastGame, worth: number): void {
    this.prices.fill(KEPT);
    for (let place = 0; place < byteAt(game.handSizes, game.active); place++) {
      const card = cardAt(game, game.active, place);
      if (card < CITIES) this.prices[card] = worth - this.worthWithout(game, game.active, card);
    }
  }

  /** Takes the plan as one way to spend the turn, unless one as short has ended alike. Gives its worth. */
  private note(game: FastGame, line: Line | undefined, mayGoOn: boolean): number {
    const { actionsLeft } = game;
    const worth = this.judge.onBackdrop(game);
    const candidate = { line, worth: worth + SPARE_ACTION_WORTH * actionsLeft };
    if (game.result !== PLAYING) {
      rank(this.best, candidate, this.effort.keep);
      return worth;
    }
    // Small integers are the quickest keys.
    const position = this.judge.fingerprint(game) >> 2;
    const before = this.reached.get(position) ?? -1;
    const prospect = mayGoOn ? actionsLeft : 0;
    if (before >= prospect) return worth;
    this.reached.set(position, prospect);
    if (before < 0) rank(this.best, candidate, this.effort.keep);
    if (prospect > 0) rank(itemAt(this.unfinished, actionsLeft), candidate, this.effort.beam);
    return worth;
  }

  private extend(game: FastGame, plan: Candidate): void {
    const last = plan.line?.move;
    this.work(game, plan.line, workAnywhere(game));
    this.work(game, plan.line, workHere(game));
    this.summon(game, plan.line);
    for (let pawn = 0; pawn < game.seats; pawn++) {
      const hasJustMoved = last?.kind === "trip" && last.pawn === pawn && pawn !== game.clinician;
      if ((pawn === game.active || game.active === game.controller) && !hasJustMoved)
        this.travel(game, plan, pawn);
    }
  }

  private work(game: FastGame, line: Line | undefined, moves: readonly Move[]): void {
    for (const move of moves) {
      const after = this.borrow(game);
      let longer = line;
      // Treating again is worth trying even where treating once looks poor.
      do {
        makeMove(after, move);
        longer = { move, before: longer };
        if (move.kind === "share") longer = this.discardToLimit(after, longer, move.to);
        this.note(after, longer, true);
      } while (
        move.kind === "treat" &&
        after.actionsLeft > 0 &&
        after.cases[byteAt(after.pawns, after.active) * STRAIN_COUNT + move.strain] !== 0
      );
      this.depth--;
    }
  }

  private discardToLimit(game: FastGame, line: Line, seat: number): Line {
    if (byteAt(game.handSizes, seat) <= HAND_LIMIT) return line;
    let [card, most] = [NOBODY, -Infinity];
    for (let place = 0; place <= HAND_LIMIT; place++) {
      const worth = this.worthWithout(game, seat, cardAt(game, seat, place));
      if (worth <= most) continue;
      card = cardAt(game, seat, place);
      most = worth;
    }
    discard(game, seat, card);
    return { move: { kind: "discard", seat, card }, before: line };
  }

  /** Brings over a pawn that has a card to share here, and shares it. */
  private summon(game: FastGame, line: Line | undefined): void {
    const to = byteAt(game.pawns, game.active);
    for (let pawn = 0; pawn < game.seats; pawn++) {
      const from = byteAt(game.pawns, pawn);
      const leap: Leap | undefined =
        game.active === game.controller && game.actionsLeft > 1
          ? { how: "rendezvous", from, to, cards: [], actions: 1, price: 0 }
          : medevacOf(game, pawn);
      if (!leap || from === to) continue;
      const shares = sharesWith(game, pawn, to);
      if (shares.length === 0) continue;
      const move: Move = { kind: "trip", pawn, to, leap };
      const after = this.borrow(game);
      makeMove(after, move);
      this.work(after, { move, before: line }, shares);
      this.depth--;
    }
  }

  private travel(game: FastGame, plan: Candidate, pawn: number): void {
    const { line } = plan;
    const { actionsLeft } = game;
    const here = byteAt(game.pawns, pawn);
    const leaps = leapsOf(game, pawn, this.prices);
    const medevac = pawn === game.active ? medevacOf(game, pawn) : undefined;
    const canCure = curable(game) !== NOBODY;
    // The clinician's arrival can be work in itself.
    const toWork = pawn === game.clinician ? actionsLeft : actionsLeft - 1;
    // Once cards have changed hands, the cities that were worth ending in may no longer be.
    const isSurvey =
      !line || (pawn === game.active && line.move.kind !== "treat" && line.move.kind !== "trip");
    const endings: Ending[] = [];
    for (let to = 0; to < CITIES; to++) {
      if (to === here) continue;
      const steps = stepsBetween(game, here, to);
      const quicker =
        steps > 1 && toWork > 0 ? bestLeap(game, leaps, to, Math.min(steps - 1, toWork)) : undefined;
      const limit = steps <= toWork || quicker || medevac ? fareLimit(game, pawn, to, canCure) : -1;
      if (limit >= 0 && steps <= toWork) this.arrive(game, line, { kind: "trip", pawn, to, leap: undefined });
      if (quicker && quicker.price <= limit)
        this.arrive(game, line, { kind: "trip", pawn, to, leap: quicker });
      if (medevac && limit === Infinity && steps > SHORT_WAY)
        this.arrive(game, line, { kind: "trip", pawn, to, leap: medevac });
      const leap = steps <= actionsLeft ? undefined : bestLeap(game, leaps, to, actionsLeft);
      if (steps > actionsLeft && (!leap || leap.price > DEAREST_ENDING)) continue;
      const price = leap?.price ?? 0;
      const ending = { worth: at(this.appeal, pawn * CITIES + to) - price, to, leap };
      if (!line) this.appeal[pawn * CITIES + to] = this.end(game, line, pawn, ending) + price - plan.worth;
      else if (isSurvey && !leap) this.end(game, line, pawn, ending);
      else rank(endings, ending, this.effort.ends);
    }
    for (const ending of endings) this.end(game, line, pawn, ending);
  }

  /** Only the controller has anything to do after a trip that leads to no work. */
  private end(game: FastGame, line: Line | undefined, pawn: number, { to, leap }: Ending): number {
    const move: Move = { kind: "trip", pawn, to, leap };
    const after = this.borrow(game);
    makeMove(after, move);
    const worth = this.note(after, { move, before: line }, game.active === game.controller);
    this.depth--;
    return worth;
  }

  private arrive(game: FastGame, line: Line | undefined, move: Move & { kind: "trip" }): void {
    const after = this.borrow(game);
    const longer = { move, before: line };
    makeMove(after, move);
    for (let strain = 0; strain < STRAIN_COUNT; strain++)
      if (after.supply[strain] !== game.supply[strain]) this.note(after, longer, true);
    if (after.actionsLeft > 0 && move.pawn === game.active) {
      this.work(after, longer, workHere(after));
      this.summon(after, longer);
    }
    this.depth--;
  }
}
