import type { YearModule } from "../state.ts";
import { refundOnce, trait } from "../traits/trait.ts";

/** The first drive of each of the skipper's turns gives its action back. */
export const skipper: YearModule = trait("skipper", (bears) => ({
  arrived(play, { how, pawn }) {
    if (how === "drive" && bears(play, pawn)) refundOnce(play, pawn, "skipper");
  },
}));
