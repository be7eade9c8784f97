import { choice } from "../../play/event-cards.ts";
import { checkLabSite, labSources, placeLab } from "../labs.ts";
import type { OutbreakModule } from "../state.ts";

/** R35. */
export const prefabLab: OutbreakModule = {
  id: "prefab-lab",
  eventCards: {
    "prefab-lab": {
      needs: ["city"],
      may: ["from"],
      offer(look, out, event) {
        for (const city of look.board.ids) {
          for (const { from } of labSources(look, city)) {
            out.push(from === undefined ? { do: "play", event, city } : { do: "play", event, city, from });
          }
        }
      },
      check: (look, { city, from }) => checkLabSite(look, choice(city), from),
      run: (play, seat, { city, from }) => placeLab(play, seat, choice(city), from),
    },
  },
};
