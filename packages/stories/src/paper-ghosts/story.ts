import type { Story } from "@feverline/rules/campaign/story";
import type { Assignment } from "@feverline/rules/paper-ghosts/deal";
import { FIRST_EVENTS } from "@feverline/rules/paper-ghosts/modules";
import { amendments } from "./amendments.ts";
import { december, november, october } from "./autumn.ts";
import { endings } from "./endings.ts";
import { crates, files, reserve } from "./sealed.ts";
import { april, june, may } from "./spring.ts";
import { august, july, september } from "./summer.ts";
import { february, january, march } from "./winter.ts";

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

/** Reserve cards that every month calls for, once the group holds them. */
const STANDING_CALLS = ["extra-shifts", "noticed", "old-friends"];

export const story: Story<Assignment> = {
  start: {
    characters: [
      { id: "auditor", name: "Winifred Achterberg" },
      { id: "forger", name: "Casimir Doyle" },
      { id: "interpreter", name: "Nadia Sarkis" },
      { id: "dispatcher", name: "Otis Pell" },
    ],
    events: [...FIRST_EVENTS],
  },
  months: chapters.map(({ month }) => ({ ...month, calls: [...STANDING_CALLS, ...(month.calls ?? [])] })),
  deck: chapters.flatMap(({ deck }) => deck),
  files,
  crates,
  amendments,
  reserve,
  endings,
};
