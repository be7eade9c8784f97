import type { YearModule } from "../state.ts";
import { refundOnce, trait } from "../traits/trait.ts";

/** Every city trusts the announcer, whose first errand of each turn gives its action back. */
export const announcer: YearModule = trait("announcer", (bears) => ({
  trustedEverywhere: bears,
  errandDone(play, seat) {
    if (bears(play, seat)) refundOnce(play, seat, "announcer");
  },
}));
