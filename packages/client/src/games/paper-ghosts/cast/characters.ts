import { addToCast, type Character, type CharacterText } from "../../../ui/art/cast.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";

const t = catalogue("ghosts-characters", {
  "auditor.role": "Auditor",
  "auditor.name": "Winifred Thole",
  "auditor.background": "Has never let a column go by without adding it up, including the ones in menus.",
  "auditor.ability": "Identify with one card fewer.",
  "forger.role": "Forger",
  "forger.name": "Casimir Doyle",
  "forger.background":
    "Took the job in place of a sentence, and has since improved the department's letterhead.",
  "forger.ability": "When you assemble a team, one of the cards may be any city's.",
  "interpreter.role": "Interpreter",
  "interpreter.name": "Nadia Sarkis",
  "interpreter.background": "Speaks nine languages, and has been overlooked in all of them.",
  "interpreter.ability": "A share from you may be any city card.",
  "dispatcher.role": "Expediter",
  "dispatcher.name": "Otis Pell",
  "dispatcher.background": "Runs the motor pool from memory, and knows a man with a van in every port.",
  "dispatcher.ability": "The first time that you move a team in a turn, you get an action back.",
  "registrar.role": "Registrar",
  "registrar.name": "Ruth Calloway",
  "registrar.background": "Can put a hand on any paper ever filed, and is usually carrying most of them.",
  "registrar.ability": "Your hand limit is nine.",
});

type Clerk = "auditor" | "forger" | "interpreter" | "dispatcher" | "registrar";

function words(id: Clerk): CharacterText {
  return {
    role: t(`${id}.role`),
    name: t(`${id}.name`),
    background: t(`${id}.background`),
    ability: t(`${id}.ability`),
  };
}

export const CLERKS: Record<Clerk, Character> = {
  auditor: {
    ...words("auditor"),
    colour: "#2f6b4f",
    motif: "M0 18h120M0 34h120M0 50h120M0 66h120M0 82h120M14 0v120M18 0v120M102 0v120",
    face: {
      skin: "fair",
      jaw: "oval",
      eyes: "lined",
      brows: "arched",
      nose: "long",
      mouth: "firm",
      beard: "none",
      glasses: "winged",
      hair: "waves",
      hairColour: "grey",
      clothes: "cardigan",
      clothColour: "mustard",
      props: ["pencil"],
    },
  },
  forger: {
    ...words("forger"),
    colour: "#8c3b52",
    motif:
      "M0 24q10-16 20 0t20 0 20 0 20 0 20 0 20 0M0 24q10 16 20 0t20 0 20 0 20 0 20 0 20 0M0 76q10-16 20 0t20 0 20 0 20 0 20 0 20 0M0 76q10 16 20 0t20 0 20 0 20 0 20 0 20 0",
    face: {
      skin: "golden",
      jaw: "heart",
      eyes: "narrow",
      brows: "raised",
      nose: "long",
      mouth: "wry",
      beard: "moustache",
      glasses: "none",
      hair: "slick",
      hairColour: "auburn",
      clothes: "roll-neck",
      clothColour: "charcoal",
    },
  },
  interpreter: {
    ...words("interpreter"),
    colour: "#35569a",
    motif: "M5 14h24v16H17l-6 6v-6H5ZM92 34h24v16h-6v6l-6-6H92ZM10 20h14M10 25h9M97 40h14M97 45h9",
    face: {
      skin: "olive",
      jaw: "heart",
      eyes: "lashed",
      brows: "arched",
      nose: "long",
      mouth: "painted",
      beard: "none",
      glasses: "none",
      hair: "bob",
      hairColour: "black",
      clothes: "trench",
      clothColour: "rust",
      props: ["earrings"],
    },
  },
  dispatcher: {
    ...words("dispatcher"),
    colour: "#a3560f",
    motif: "M0 30h18l10 14M0 70l20-10V0M120 22H98V60l22 14M98 44H88M14 90h92",
    face: {
      skin: "deep",
      jaw: "square",
      eyes: "open",
      brows: "heavy",
      nose: "broad",
      mouth: "smile",
      beard: "none",
      glasses: "none",
      hair: "crop",
      hairColour: "grey",
      clothes: "flight-jacket",
      clothColour: "navy",
      props: ["headset"],
    },
  },
  registrar: {
    ...words("registrar"),
    colour: "#62488f",
    motif:
      "M2 8h24v22H2ZM2 34h24v22H2ZM2 60h24v22H2ZM94 8h24v22H94ZM94 34h24v22H94ZM94 60h24v22H94ZM10 19h8M10 45h8M10 71h8M102 19h8M102 45h8M102 71h8",
    face: {
      skin: "fair",
      jaw: "round",
      eyes: "open",
      brows: "level",
      nose: "small",
      mouth: "firm",
      beard: "none",
      glasses: "round",
      hair: "bun",
      hairColour: "blond",
      clothes: "suit",
      clothColour: "moss",
    },
  },
};

addToCast({ characters: CLERKS });

export const CHOICES: readonly string[] = Object.keys(CLERKS);
