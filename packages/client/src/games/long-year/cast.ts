/** Adds the people and events that a group has from its first game. */
import { addToCast } from "../../ui/art/cast.ts";
import { STANDING_EVENTS } from "./events/standing.ts";
import { t } from "./messages.ts";

addToCast({
  events: STANDING_EVENTS,
  characters: {
    apprentice: {
      role: t("apprentice.role"),
      name: t("apprentice.role"),
      background: t("apprentice.background"),
      ability: t("apprentice.ability"),
      colour: "#8a6410",
      motif:
        "M4 110h20V90h0M4 92h14V74M4 74h12V56M96 14h18v24H96ZM100 21h10M100 27h10M100 33h6M14 14l3 7 7 3-7 3-3 7-3-7-7-3 7-3Z",
      face: {
        skin: "brown",
        jaw: "round",
        eyes: "open",
        brows: "raised",
        nose: "small",
        mouth: "smile",
        beard: "none",
        glasses: "none",
        hair: "curls",
        hairColour: "black",
        clothes: "roll-neck",
        clothColour: "rust",
        props: ["satchel"],
      },
    },
  },
});
