import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { INK, inked, line, moved, oval } from "../../../ui/art/drawing.tsx";
import { sky, WOOD } from "../../../ui/art/scenery.ts";
import { BAIZE, RED_INK, typedSheet } from "../cast/props.ts";

const words = {
  name: "Official Denial",
  effect: "Remove one incident token from any city.",
  question: "Where did nothing happen?",
};

export default fundedEvent("official-denial", words, [
  sky(BAIZE),
  ...moved("translate(66 54) scale(1.5)", ...typedSheet(0, 0, -8)),
  line(RED_INK, 3.4, `${oval(66, 58, 17)}M54 70l24-24`),
  ...moved(
    "rotate(18 118 44)",
    inked(WOOD, `M113 26h10l3 22h-16Z${oval(118, 20, 10)}M96 48h44v11H96Z`),
    inked(RED_INK, "M98 59h40v5H98Z"),
    line(INK, 1, "M102 53h32", 0.4),
  ),
]);
