import type { CommandRule, Play } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hooks } from "../engine/rules.ts";
import type { CityId, CommandName, CommandOf, Commands, SeatId } from "../engine/vocabulary.ts";
import { nameOf } from "../map/board.ts";
import { type Action, action } from "../play/action.ts";
import { cityOf } from "../play/pawns.ts";
import { hasPiece, removePiece } from "./pieces.ts";
import {
  countDeed,
  type Piece,
  type YearLook,
  type YearPlay,
  type YearState,
  type YearView,
} from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Hooks<P, S> {
    pieceActionDone: (play: Play<S>, seat: SeatId, name: CommandName, city: CityId) => void;
  }
}

/** An action that deals with a piece in the character's own city. It is counted as a deed under its name. */
export interface PieceAction<K extends CommandName> {
  name: K;
  piece: Piece;
  /** For a refusal's sentence: "Lisbon has no …". */
  noun: string;
  /** Whether the piece stays on the map afterwards. */
  stays?: boolean;
  whyNot?(look: YearLook, city: CityId): Refusal | undefined;
  effect?(play: YearPlay, seat: SeatId, city: CityId): void;
}

export function finishPieceAction(play: YearPlay, seat: SeatId, name: CommandName, city: CityId): void {
  for (const hook of hooks(play, "pieceActionDone")) hook(play, seat, name, city);
}

export function pieceAction<K extends CommandName>(
  job: PieceAction<K>,
): CommandRule<YearState, YearView, CommandOf<K>> {
  const isHere = (look: YearLook): boolean => hasPiece(look.now, job.piece, cityOf(look, look.seat));
  return action(job.name, {
    args: {} as Action<YearState, YearView, K>["args"],
    forms: (look) => (isHere(look) ? [{} as Commands[K]] : []),
    check(look) {
      const city = cityOf(look, look.seat);
      if (isHere(look)) return job.whyNot?.(look, city);
      return refuse("nothing-here", `${nameOf(look.board, city)} has no ${job.noun}.`);
    },
    run(play, seat) {
      const city = cityOf(play, seat);
      if (!job.stays) removePiece(play, job.piece, city, seat);
      countDeed(play.now, job.name);
      job.effect?.(play, seat, city);
      finishPieceAction(play, seat, job.name, city);
    },
  });
}
