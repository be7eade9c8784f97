import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { INK, inked, line, moved, oval, PAPER } from "../../../ui/art/drawing.tsx";
import { GOLD, STEEL, sky } from "../../../ui/art/scenery.ts";

const words = { name: "Soap Drive", effect: "Remove one case from every city that has three of a strain." };

export default fundedEvent("soap-drive", words, [
  sky("#8fcbd0"),
  inked(STEEL, "M28 66h104l-12 26H40Z"),
  ...moved(
    "rotate(-10 80 52)",
    inked(GOLD, "M58 38h44q8 0 8 8v14q0 8-8 8H58q-8 0-8-8V46q0-8 8-8Z"),
    line(INK, 1, oval(80, 53, 18, 7), 0.5),
  ),
  inked(PAPER, oval(38, 63, 10) + oval(54, 68, 7) + oval(120, 62, 11) + oval(104, 68, 7)),
  line(PAPER, 1.6, oval(30, 28, 10) + oval(58, 16, 6) + oval(112, 20, 12) + oval(140, 40, 6)),
]);
