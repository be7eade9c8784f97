import type { CommandRule, Play } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hooks } from "../engine/rules.ts";
import type { CityId, Command, CommandName, NoFields, SeatId } from "../engine/vocabulary.ts";
import { nameOf } from "../map/board.ts";
import { cityOf } from "../play/pawns.ts";
import { hasPiece, removePiece } from "./pieces.ts";
import { type Piece, tally, type YearLook, type YearPlay, type YearState, type YearView } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Hooks<P, S> {
    errandDone: (play: Play<S>, seat: SeatId) => void;
  }
}

/** An action that deals with a piece in the character's own city. It is tallied under its name. */
export interface Errand {
  name: CommandName;
  piece: Piece;
  /** For a refusal's sentence: "Lisbon has no …". */
  noun: string;
  /** Whether the piece stays on the map afterwards. */
  stays?: boolean;
  whyNot?(look: YearLook, city: CityId): Refusal | undefined;
  effect?(play: YearPlay, seat: SeatId, city: CityId): void;
}

export function errand(job: Errand): CommandRule<YearState, YearView, NoFields> {
  const command = { do: job.name } as Command;
  return {
    timing: "action",
    args: {},
    offer(look, out) {
      const city = cityOf(look, look.seat);
      if (hasPiece(look.now, job.piece, city) && !job.whyNot?.(look, city)) out.push(command);
    },
    check(look) {
      const city = cityOf(look, look.seat);
      if (hasPiece(look.now, job.piece, city)) return job.whyNot?.(look, city);
      return refuse("nothing-here", `${nameOf(look.board, city)} has no ${job.noun}.`);
    },
    run(play, seat) {
      const city = cityOf(play, seat);
      if (!job.stays) removePiece(play, job.piece, city, seat);
      tally(play.now, job.name);
      job.effect?.(play, seat, city);
      for (const hook of hooks(play, "errandDone")) hook(play, seat);
    },
  };
}
