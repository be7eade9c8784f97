import { addToCast, type Character, type CharacterText } from "../../../ui/art/cast.ts";
import { t } from "./messages.ts";

type Responder = "archivist" | "controller" | "clinician" | "rigger" | "warden" | "courier" | "sequencer";

function words(id: Responder): CharacterText {
  return {
    role: t(`${id}.role`),
    name: t(`${id}.name`),
    background: t(`${id}.background`),
    ability: t(`${id}.ability`),
  };
}

export const RESPONDERS: Record<Responder, Character> = {
  archivist: {
    ...words("archivist"),
    colour: "#7a5a34",
    motif:
      "M0 30h120M0 62h120M0 94h120M6 30V12M11 30V10M17 30l4-17M98 30V10M104 30V13M110 30V10M6 62V44M12 62V41M18 62V45M100 62l4-18M111 62V42M7 94V74M13 94V77M107 94V75M113 94V73",
    face: {
      skin: "fair",
      jaw: "heart",
      eyes: "lined",
      brows: "arched",
      nose: "long",
      mouth: "wry",
      beard: "none",
      glasses: "round",
      hair: "bun",
      hairColour: "white",
      clothes: "cardigan",
      clothColour: "plum",
      props: ["pencil"],
    },
  },
  controller: {
    ...words("controller"),
    colour: "#2f5d9b",
    motif:
      "M4 60a56 56 0 1 0 112 0A56 56 0 1 0 4 60M18 60a42 42 0 1 0 84 0 42 42 0 1 0-84 0M0 60h120M60 0v60l46-46M14 24h4M16 22v4M104 82h4M106 80v4",
    face: {
      skin: "deep",
      jaw: "square",
      eyes: "open",
      brows: "level",
      nose: "broad",
      mouth: "smile",
      beard: "goatee",
      glasses: "none",
      hair: "crop",
      hairColour: "black",
      clothes: "suit",
      clothColour: "navy",
      props: ["headset"],
    },
  },
  clinician: {
    ...words("clinician"),
    colour: "#b03d4e",
    motif: "M0 58h9l4 8 7-28 6 24 3-4h62l4 6 6-22 5 20 3-4h11M12 16h12M18 10v12M98 18h10M103 13v10",
    face: {
      skin: "olive",
      jaw: "oval",
      eyes: "lashed",
      brows: "arched",
      nose: "long",
      mouth: "smile",
      beard: "none",
      glasses: "none",
      hair: "headscarf",
      hairColour: "black",
      clothes: "scrubs",
      clothColour: "teal",
      props: ["stethoscope"],
    },
  },
  rigger: {
    ...words("rigger"),
    colour: "#3d7a45",
    motif:
      "M8 120V8h104M22 120V8M8 22h104M8 22l14 16L8 54l14 16L8 86l14 16M22 22l12-14 12 14M74 8l12 14 12-14 12 14M102 22v30a5 5 0 1 1-5 5",
    face: {
      skin: "tan",
      jaw: "round",
      eyes: "narrow",
      brows: "heavy",
      nose: "broad",
      mouth: "grin",
      beard: "full",
      glasses: "none",
      hair: "crop",
      hairColour: "black",
      clothes: "work-vest",
      clothColour: "navy",
      props: ["hard-hat"],
    },
  },
  warden: {
    ...words("warden"),
    colour: "#1f6f73",
    motif:
      "M0 62l14-26 9 14 9-12M86 44l12-22 22 36M9 45l5 3 4-5M93 32l5 4 5-5M0 78h120M0 88h120M6 88l8-10M18 88l8-10M96 88l8-10M108 88l8-10",
    face: {
      skin: "brown",
      jaw: "heart",
      eyes: "narrow",
      brows: "level",
      nose: "long",
      mouth: "firm",
      beard: "none",
      glasses: "none",
      hair: "plait",
      hairColour: "black",
      clothes: "field-jacket",
      clothColour: "moss",
      props: ["respirator", "earrings"],
    },
  },
  courier: {
    ...words("courier"),
    colour: "#b0561a",
    motif: "M0 34h22M6 44h20M0 54h18M8 64h16M92 20l22-8-8 22-5-9ZM101 25l13-13M96 32q-4 14 10 18t6 24",
    face: {
      skin: "golden",
      jaw: "oval",
      eyes: "open",
      brows: "raised",
      nose: "long",
      mouth: "grin",
      beard: "stubble",
      glasses: "none",
      hair: "tousled",
      hairColour: "auburn",
      clothes: "flight-jacket",
      clothColour: "charcoal",
      props: ["goggles", "satchel"],
    },
  },
  sequencer: {
    ...words("sequencer"),
    colour: "#69509b",
    motif:
      "M8 0c0 15 16 15 16 30S8 45 8 60s16 15 16 30M24 0C24 15 8 15 8 30s16 15 16 30S8 75 8 90M10 5h12M10 26h12M10 34h12M10 56h12M10 64h12M10 86h12M96 14h8M108 14h6M96 22h14M96 30h5M105 30h9M96 38h11",
    face: {
      skin: "golden",
      jaw: "round",
      eyes: "narrow",
      brows: "arched",
      nose: "small",
      mouth: "painted",
      beard: "none",
      glasses: "square",
      hair: "bob",
      hairColour: "black",
      clothes: "lab-coat",
      clothColour: "mustard",
      props: ["vial"],
    },
  },
};

addToCast({ characters: RESPONDERS });

export const CHOICES: readonly string[] = Object.keys(RESPONDERS);
