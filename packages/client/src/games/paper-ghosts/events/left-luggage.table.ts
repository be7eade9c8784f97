import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { INK, inked, line, moved, oval, PAPER } from "../../../ui/art/drawing.tsx";
import { floor, GOLD, sky, WOOD } from "../../../ui/art/scenery.ts";
import { BAIZE, MANILA, RED_INK } from "../cast/props.ts";

const words = {
  name: "Left Luggage",
  effect: "Take a city card from the player discard into your hand.",
  question: "Which card do you reclaim?",
};

export default fundedEvent("left-luggage", words, [
  sky("#c7d2cf"),
  floor(BAIZE, 86),
  line(INK, 4, "M66 34v-9h28v9"),
  inked(WOOD, "M36 34h88v54H36Z"),
  inked("#6a4128", "M48 34h8v54h-8ZM104 34h8v54h-8Z"),
  inked(GOLD, "M47 44h10v7H47ZM103 44h10v7h-10Z"),
  inked(RED_INK, oval(72, 68, 9)),
  inked(PAPER, "M84 72l15-3 2 11-15 3Z"),
  line(INK, 1, "M92 26q14-10 24-4"),
  ...moved(
    "rotate(24 116 22)",
    inked(MANILA, "M114 22l6-7h22v14h-22Z"),
    line(INK, 1.2, "M124 20h13M124 24h9"),
  ),
]);
