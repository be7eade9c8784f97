import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { fill, INK, inked, line, oval, PAPER } from "../../../ui/art/drawing.tsx";
import { EMBER, floor, sky } from "../../../ui/art/scenery.ts";

const words = { name: "Lull", effect: "The next three infect steps each draw one card fewer." };

export default fundedEvent("lull", words, [
  sky("#f3d9c4"),
  fill("#fdf3d4", oval(112, 60, 22)),
  floor("#8fbcc0", 62),
  line("#fdf3d4", 2, "M94 68h36M100 75h24M106 82h12"),
  line(INK, 1.6, "M54 68V18"),
  inked(PAPER, "M56 20q4 24 18 42H56ZM52 30q-2 18-12 32h12Z"),
  inked(EMBER, "M32 66h48l-8 9H38Z"),
  line(INK, 1.2, "M38 80h34M46 86h18M120 20q4-4 7 1q3-5 7-1", 0.4),
]);
