import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { INK, inked, line, PAPER } from "../../../ui/art/drawing.tsx";
import { EMBER, floor, GOLD, house, sky, TEAL } from "../../../ui/art/scenery.ts";

const words = {
  name: "Cordon",
  effect: "Cordon off any city: it takes no new cases in this game.",
  question: "Which city do you cordon off?",
};

export default fundedEvent("cordon", words, [
  sky("#f3d9a4"),
  ...house(50, 58, TEAL),
  ...house(110, 58, EMBER),
  ...house(80, 60, GOLD, 1.3),
  floor("#a9bf9a", 58),
  line(INK, 3, "M26 66l-6 28M26 66l6 28M134 66l-6 28M134 66l6 28"),
  inked(PAPER, "M12 64h136v14H12Z"),
  ...[18, 44, 70, 96, 122].map((x) => inked(EMBER, `M${x + 7} 64h13l-7 14H${x}Z`)),
]);
