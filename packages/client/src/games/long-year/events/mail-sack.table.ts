import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { INK, inked, line } from "../../../ui/art/drawing.tsx";
import { EMBER, envelope, floor, sky, TEAL } from "../../../ui/art/scenery.ts";

const words = {
  name: "Mail Sack",
  effect: "Give a city card to any other character, wherever they are, if they agree.",
  question: "Which card do you post?",
};

export default fundedEvent("mail-sack", words, [
  sky("#cfe3e6"),
  floor("#8d9a9c", 86),
  ...envelope(64, 24, -24),
  inked("#cfa877", "M44 28h36l-6 12q24 20 18 44-2 8-30 8t-30-8q-6-24 16-44Z"),
  line(EMBER, 3, "M49 40h26l8 10"),
  line(TEAL, 5, "M35 70h56"),
  line(INK, 1.2, "M88 26q14-8 22 0", 0.5),
  ...envelope(126, 34, 18),
  ...envelope(122, 78, -8),
]);
