import { newcomer } from "./newcomer.ts";

const words = {
  role: "Skipper",
  background: "Knows every sandbar between two oceans, and most of the harbourmasters.",
  ability: "The first drive of each of your turns gives its action back.",
};

export default newcomer("skipper", words, {
  colour: "#245f86",
  motif:
    "M0 70q8-7 15 0t15 0 15 0M75 70q8-7 15 0t15 0 15 0M0 84q8-7 15 0t15 0M90 84q8-7 15 0t15 0M16 14v26M8 32q8 14 16 0M11 20h10M96 22a9 9 0 1 0 18 0 9 9 0 1 0-18 0M105 9v26M92 22h26",
  face: {
    skin: "fair",
    jaw: "oval",
    eyes: "lined",
    brows: "level",
    nose: "small",
    mouth: "wry",
    beard: "none",
    glasses: "none",
    hair: "waves",
    hairColour: "grey",
    clothes: "roll-neck",
    clothColour: "navy",
    props: ["beret"],
  },
});
