import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { fill, INK, inked, line, moved, oval, PAPER } from "../../../ui/art/drawing.tsx";
import { EMBER, floor, sky, TEAL, WOOD } from "../../../ui/art/scenery.ts";

const words = {
  name: "Lost Property",
  effect: "Take a city card from the player discard into your hand.",
  question: "Which card turns up?",
};

export default fundedEvent("lost-property", words, [
  sky("#e8d9b5"),
  floor(WOOD, 86),
  line(INK, 2.4, "M50 56L38 16q-2-8 6-8"),
  inked(TEAL, "M40 26l20 30H42Z"),
  ...moved("rotate(12 92 36)", inked(PAPER, "M76 10h32v46H76Z"), fill(EMBER, oval(92, 28, 8))),
  inked("#cfa877", "M36 50h88v40H36ZM36 50l-14 14h14ZM124 50l14 14h-14Z"),
  inked(PAPER, "M64 62h32v16H64Z"),
  line(INK, 1.2, "M70 68h20M70 73h12"),
  line(EMBER, 2, "M120 14l7-6M124 26h10M68 12l-5-6"),
]);
