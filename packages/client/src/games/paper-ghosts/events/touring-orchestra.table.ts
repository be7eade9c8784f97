import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { fill, INK, inked, line, moved, oval, PAPER } from "../../../ui/art/drawing.tsx";
import { floor, GLASS, GOLD, STEEL, sky } from "../../../ui/art/scenery.ts";
import { BAIZE, RED_INK } from "../cast/props.ts";

const words = {
  name: "Touring Orchestra",
  effect: "Move any team to any city.",
  question: "Which side's team goes on tour?",
};

export default fundedEvent("touring-orchestra", words, [
  sky("#e8d6a8"),
  floor(BAIZE, 84),
  ...moved(
    "translate(70 36)",
    inked("#6a4128", "M-30-4q0-12 14-11 6 4 10 1 12-2 14 7h26v6H8q-2 9-14 7-4-3-10 1-14 1-14-11Z"),
  ),
  inked(RED_INK, "M24 78V50q0-8 10-8h88q14 2 14 22v14Z"),
  fill(PAPER, "M25 64h110v4H25Z"),
  ...[32, 52, 72, 92, 112].map((x) => inked(GLASS, `M${x} 48h15v12H${x}Z`)),
  ...[48, 112].flatMap((x) => [inked(INK, oval(x, 79, 8)), fill(STEEL, oval(x, 79, 3.5))]),
  inked(GOLD, oval(134, 71, 2.5)),
  line(INK, 1.6, "M124 28V12l14-3v16"),
  fill(INK, oval(120.5, 28, 4, 3) + oval(134.5, 25, 4, 3)),
]);
