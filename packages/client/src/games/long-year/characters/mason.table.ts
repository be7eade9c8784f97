import { newcomer } from "./newcomer.ts";

const words = {
  role: "Mason",
  background: "Looks at a ruin and sees most of a wall.",
  ability: "Build anything but a lab, and rebuild, without a card. You pay no tolls.",
};

export default newcomer("mason", words, {
  colour: "#96492f",
  motif:
    "M0 22h120M0 42h120M0 62h120M0 82h120M14 2v20M54 2v20M100 2v20M26 22v20M110 22v20M12 42v20M100 42v20M24 62v20M110 62v20",
  face: {
    skin: "olive",
    jaw: "round",
    eyes: "lashed",
    brows: "level",
    nose: "long",
    mouth: "firm",
    beard: "none",
    glasses: "none",
    hair: "plait",
    hairColour: "black",
    clothes: "work-vest",
    clothColour: "tan",
    props: ["pencil"],
  },
});
