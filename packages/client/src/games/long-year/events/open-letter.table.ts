import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { fill, INK, inked, line, moved, oval, PAPER } from "../../../ui/art/drawing.tsx";
import { EMBER, envelope, GOLD, sky, TEAL } from "../../../ui/art/scenery.ts";

const words = {
  name: "Open Letter",
  effect: "Lower the panic in any city by one, for good.",
  question: "Which city do you write to?",
};

export default fundedEvent("open-letter", words, [
  sky("#c5e0d8"),
  ...moved(
    "rotate(-6 72 52)",
    inked(PAPER, "M40 8h64v88H40Z"),
    line(INK, 2.4, "M50 20h30"),
    line(INK, 1, "M50 31h44M50 38h44M50 45h44M50 52h28", 0.5),
    line(TEAL, 1.4, "M49 68q4-9 6 0t6-2 8 1M76 70q3-10 7-2t11-2M50 84q5-10 8-1t12-3"),
    fill(EMBER, oval(88, 84, 6)),
  ),
  ...moved("rotate(28 122 50)", inked(EMBER, "M118 12h9v52h-9Z"), inked(GOLD, "M118 64h9l-4.5 14Z")),
  ...envelope(18, 76, -14),
]);
