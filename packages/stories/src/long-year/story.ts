import type { Story } from "@feverline/rules/campaign/story";
import type { Goal } from "@feverline/rules/long-year/goals";
import { amendments } from "./amendments.ts";
import { endings } from "./endings.ts";
import { fortuneFiles, hardTimes } from "./fortunes.ts";
import { april } from "./months/april.ts";
import { august } from "./months/august.ts";
import { december } from "./months/december.ts";
import { february } from "./months/february.ts";
import { january } from "./months/january.ts";
import { july } from "./months/july.ts";
import { june } from "./months/june.ts";
import { march } from "./months/march.ts";
import { may } from "./months/may.ts";
import { november } from "./months/november.ts";
import { october } from "./months/october.ts";
import { september } from "./months/september.ts";

const chapters = [
  january,
  february,
  march,
  april,
  may,
  june,
  july,
  august,
  september,
  october,
  november,
  december,
];

export const longYearStory: Story<Goal> = {
  start: {
    characters: [
      { id: "archivist", name: "Ingrid Halloran" },
      { id: "controller", name: "Kwabena Ansah" },
      { id: "clinician", name: "Samira Darwish" },
      { id: "rigger", name: "Tavita Leota" },
      { id: "warden", name: "Nayra Quispe" },
      { id: "courier", name: "Teo Marchetti" },
      { id: "sequencer", name: "Seo Ha-eun" },
      { id: "apprentice", name: "Wren Adair" },
    ],
    events: ["medevac", "curfew", "ring-vaccination", "prefab-lab", "early-warning"],
  },
  months: chapters.map(({ month }) => month),
  deck: chapters.flatMap(({ deck }) => deck),
  files: [...chapters.flatMap(({ files }) => files), ...fortuneFiles],
  crates: [...chapters.flatMap(({ crates = [] }) => crates), hardTimes],
  amendments,
  reserve: chapters.flatMap(({ reserve = [] }) => reserve),
  endings,
};
