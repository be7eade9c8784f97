import type { YearModule } from "../state.ts";
import { refundOnce, trait } from "../traits/trait.ts";

/** Every city trusts the announcer, whose first action on a piece in each turn is given back. */
export const announcer: YearModule = trait("announcer", (bears) => ({
  trustedEverywhere: bears,
  pieceActionDone(play, seat) {
    if (bears(play, seat)) refundOnce(play, seat, "announcer");
  },
}));
