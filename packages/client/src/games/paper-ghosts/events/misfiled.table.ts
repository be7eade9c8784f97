import { fundedEvent } from "../../../table/campaign/funded-event.ts";
import { INK, inked, line, moved, PAPER } from "../../../ui/art/drawing.tsx";
import { STEEL, sky } from "../../../ui/art/scenery.ts";
import { MANILA, RED_INK } from "../cast/props.ts";

const words = {
  name: "Misfiled",
  effect: "Move a card from the threat discard to the cold file.",
  question: "Which threat card goes astray?",
};

export default fundedEvent("misfiled", words, [
  sky("#c9c3a6"),
  inked("#6f8274", "M42 4h76v100H42Z"),
  inked(INK, "M48 22h64v34H48Z"),
  inked(MANILA, "M50 56V34h14l3 4h43v18Z"),
  ...moved(
    "rotate(16 90 40)",
    inked(RED_INK, "M66 50V12h14l3 4h30v34Z"),
    line(PAPER, 1.6, "M74 26h28M74 32h18"),
  ),
  inked("#8b9d8e", "M36 48h88v38H36Z"),
  inked(PAPER, "M70 55h20v10H70Z"),
  inked(STEEL, "M66 71h28v6H66Z"),
  line(INK, 1, "M48 92h64"),
]);
