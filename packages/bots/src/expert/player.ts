import { itemAt } from "../counting/tables.ts";
import { finishTurn } from "../fast-model/apply.ts";
import { byteAt, CITIES, type FastGame, PLAYING } from "../fast-model/game.ts";
import { cardAt, HAND_LIMIT } from "../fast-model/hands.ts";
import { draw } from "../fast-model/infection.ts";
import type { Judge } from "../win-chance/judge.ts";
import { EventJudge, PASS } from "./events.ts";
import { TurnSearch } from "./search.ts";

function countEvents(game: FastGame, seat: number): number {
  let count = 0;
  for (let place = 0; place < byteAt(game.handSizes, seat); place++)
    if (cardAt(game, seat, place) >= CITIES) count++;
  return count;
}

/**
 * Plays every seat on the fast model by the judge's first opinion, for rollouts and self-play. It plays events where
 * a bot at a table is asked for them (R45). A turn is a search, `endActions`, `drawCards` and `infect`.
 */
export class Player {
  readonly judge: Judge;
  readonly search: TurnSearch;
  readonly events: EventJudge;

  constructor(judge: Judge) {
    this.judge = judge;
    this.search = new TurnSearch(judge);
    this.events = new EventJudge(judge);
  }

  endActions(game: FastGame): void {
    game.actionsLeft = 0;
    if (game.result !== PLAYING) return;
    this.meetHandLimits(game);
    this.playEvents(game, game.active);
  }

  meetHandLimits(game: FastGame): void {
    for (let seat = 0; seat < game.seats && game.result === PLAYING; seat++) this.meetHandLimit(game, seat);
  }

  playEvents(game: FastGame, seat: number): void {
    for (;;) {
      const { choice } = itemAt(this.events.inWindow(game, seat), 0);
      if (choice === PASS) return;
      this.events.take(game, seat, choice);
    }
  }

  drawCards(game: FastGame): void {
    if (game.result !== PLAYING) return;
    const { active, epidemics } = game;
    const events = countEvents(game, active);
    draw(game, this.midEpidemic);
    if (game.result !== PLAYING) return;
    const drewEvent = countEvents(game, active) > events;
    this.meetHandLimit(game, active);
    for (let seat = 0; seat < game.seats; seat++) {
      const isAsked = game.epidemics > epidemics || (seat === active && drewEvent);
      if (isAsked && !game.skipInfection) this.playEvents(game, seat);
    }
  }

  infect(game: FastGame): void {
    if (game.result === PLAYING) finishTurn(game);
  }

  private readonly midEpidemic = (game: FastGame): void => {
    for (let seat = 0; seat < game.seats; seat++)
      this.events.take(game, seat, itemAt(this.events.midEpidemic(game, seat), 0).choice);
  };

  private meetHandLimit(game: FastGame, seat: number): void {
    while (byteAt(game.handSizes, seat) > HAND_LIMIT)
      this.events.take(game, seat, itemAt(this.events.atHandLimit(game, seat), 0).choice);
  }
}
