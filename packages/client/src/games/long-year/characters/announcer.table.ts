import { newcomer } from "./newcomer.ts";

const words = {
  role: "Announcer",
  background: "Has a voice that half the world once planned its Saturdays around.",
  ability: "A city with a rumour always believes you. Your first errand of each turn gives its action back.",
};

export default newcomer("announcer", words, {
  colour: "#8c3f6b",
  motif:
    "M14 34a22 22 0 0 0 0 40M6 26a34 34 0 0 0 0 56M106 34a22 22 0 0 1 0 40M114 26a34 34 0 0 1 0 56M22 42a12 12 0 0 0 0 24M98 42a12 12 0 0 1 0 24",
  face: {
    skin: "deep",
    jaw: "oval",
    eyes: "open",
    brows: "arched",
    nose: "broad",
    mouth: "smile",
    beard: "moustache",
    glasses: "round",
    hair: "crop",
    hairColour: "grey",
    clothes: "cardigan",
    clothColour: "mustard",
    props: ["headset"],
  },
});
