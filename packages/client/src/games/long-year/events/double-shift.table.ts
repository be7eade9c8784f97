import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { fill, INK, inked, line, oval, PAPER } from "../../../ui/art/drawing.tsx";
import { clock, floor, GOLD, sky, WOOD } from "../../../ui/art/scenery.ts";

const words = { name: "Double Shift", effect: "The active player gets two more actions this turn." };

export default fundedEvent("double-shift", words, [
  sky("#f3d9a4"),
  fill("#25365a", "M96 0h64v100H64Z"),
  fill(GOLD, oval(20, 20, 11)),
  fill("#f9ebc6", "M138 8a12 12 0 1 0 11 18 10 10 0 0 1-11-18Z"),
  floor(WOOD, 86),
  ...clock(80, 48, 32),
  inked(PAPER, "M18 68h20v18H18ZM122 68h20v18h-20Z"),
  line(INK, 2, "M18 72c-8 0-8 10 0 10"),
  line(PAPER, 2, "M142 72c8 0 8 10 0 10M132 62q-4-5 0-10M28 62q-4-5 0-10"),
]);
