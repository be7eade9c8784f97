import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { INK, inked, line, oval, PAPER } from "../../../ui/art/drawing.tsx";
import { floor, sky, WOOD } from "../../../ui/art/scenery.ts";
import { RED_INK } from "../cast/props.ts";

const words = { name: "Tip-off", effect: "Rule out one false candidate of each unknown target." };

export default fundedEvent("tip-off", words, [
  sky("#e2cf9f"),
  floor(WOOD, 86),
  inked(RED_INK, "M46 86l12-34h44l12 34Z"),
  inked(PAPER, oval(80, 69, 13)),
  line(INK, 3, "M80 60h0M87 63h0M89 70h0M73 63h0M71 70h0M75 77h0"),
  inked(RED_INK, "M42 42q0-20 38-20t38 20l-20 2-3-10H65l-3 10Z"),
  line(INK, 1.8, "M32 30l-10-4M38 18l-8-8M128 30l10-4M122 18l8-8M44 43q-14 8-6 14t0 12 8 12"),
]);
