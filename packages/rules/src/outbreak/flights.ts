import { refuse } from "../engine/refusal.ts";
import type { CityId } from "../engine/vocabulary.ts";
import { nameOf } from "../map/board.ts";
import { cityCardsOf, handOf, needCard } from "../play/hand.ts";
import { type PassageArguments, passage } from "../play/passage.ts";
import type { OutbreakModule, OutbreakView } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    "direct-flight": PassageArguments;
    "charter-flight": PassageArguments;
    shuttle: PassageArguments;
  }
}

const NOWHERE: readonly CityId[] = [];

/** R13 to R15. */
export const flights: OutbreakModule = {
  id: "flights",
  commands: {
    "direct-flight": passage({
      name: "direct-flight",
      destinations: cityCardsOf,
      whyNot: (look, _from, to) => needCard(look, to),
      fare: (_from, to) => to,
    }),
    "charter-flight": passage({
      name: "charter-flight",
      destinations: (look, from) => (handOf(look).includes(from) ? look.board.ids : NOWHERE),
      whyNot: (look, from) => needCard(look, from),
      fare: (from) => from,
    }),
    shuttle: passage<OutbreakView>({
      name: "shuttle",
      destinations: ({ now }, from) => (now.labs.includes(from) ? now.labs : NOWHERE),
      whyNot({ now, board }, from, to) {
        const without = [from, to].find((city) => !now.labs.includes(city));
        return without === undefined ? undefined : refuse("no-lab", `${nameOf(board, without)} has no lab.`);
      },
    }),
  },
};
