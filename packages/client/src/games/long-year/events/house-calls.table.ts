import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { INK, inked, line, oval, PAPER } from "../../../ui/art/drawing.tsx";
import { EMBER, floor, GOLD, house, sky, TEAL } from "../../../ui/art/scenery.ts";

const words = {
  name: "House Calls",
  effect: "Remove up to two cases from any city.",
  question: "Which city do you call on?",
};

export default fundedEvent("house-calls", words, [
  sky("#cfe3e6"),
  ...house(26, 66, EMBER, 1.1),
  ...house(80, 60, GOLD),
  ...house(134, 66, TEAL, 1.1),
  floor("#d9bd84", 66),
  line(INK, 3, "M68 58c0-14 24-14 24 0"),
  inked("#6a4128", "M56 58h48l6 34H50Z"),
  inked(PAPER, oval(80, 76, 10)),
  line(TEAL, 3.4, "M74 76h12M80 70v12"),
]);
