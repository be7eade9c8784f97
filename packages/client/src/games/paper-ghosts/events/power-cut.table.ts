import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { fill, INK, inked, line, oval, PAPER } from "../../../ui/art/drawing.tsx";
import { GOLD, STEEL, sky } from "../../../ui/art/scenery.ts";
import { NIGHT } from "../cast/props.ts";

const words = { name: "Power Cut", effect: "Skip the next surveillance step that would cost any cover." };

export default fundedEvent("power-cut", words, [
  sky(NIGHT),
  fill("#141a2c", "M0 100V48h20V30h22v28h14V42h50V26h24v30h30v44Z"),
  fill(GOLD, oval(80, 46, 36), 0.12),
  fill(GOLD, oval(80, 46, 20), 0.2),
  inked(PAPER, "M73 56h14v30H73Z"),
  fill(GOLD, "M80 32q12 16 0 21-12-5 0-21Z"),
  line(INK, 1.4, "M80 56v-8"),
  inked(STEEL, "M58 84h44q-4 8-22 8t-22-8Z"),
  line(STEEL, 2.4, oval(106, 82, 5)),
]);
