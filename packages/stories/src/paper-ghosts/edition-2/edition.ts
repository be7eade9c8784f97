import type { Story } from "@feverline/rules/campaign/story";
import type { Assignment } from "@feverline/rules/paper-ghosts/deal";
import { inquiryYear } from "@feverline/rules/paper-ghosts/inquiry/campaign-game";
import { FIRST_EVENTS } from "@feverline/rules/paper-ghosts/modules";
import { storyOf, withWords } from "../../writing.ts";
import { amendments } from "./amendments.ts";
import { arrangementsFor } from "./arrangements.ts";
import { ghostFiles, ghostMemories, goodbyes, openGhostFiles } from "./eleven.ts";
import { endings, epilogue } from "./endings.ts";
import { crates, files } from "./fortunes.ts";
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
import { mystery } from "./mystery.ts";
import { words } from "./words.ts";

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
].map(({ month, ...chapter }, index) => {
  const debriefs = Object.entries(month.debriefs).map(([grade, card]) => [
    grade,
    { ...card, effects: openGhostFiles },
  ]);
  const setUp = [...arrangementsFor(index + 1), ...(month.setUp ?? [])];
  return { ...chapter, month: { ...month, setUp, debriefs: Object.fromEntries(debriefs) } };
});

const memories: Story["memories"] = {
  ...ghostMemories,
  "last-incident": { kinds: ["incident"], within: "last-game" },
  "worst-city": { kinds: ["incident"], pick: "commonest-city" },
  burns: { kinds: ["alias-burned"] },
  "first-burn": { kinds: ["alias-burned"], pick: "first" },
  "given-up": { kinds: ["alias-given-up"], month: 9 },
  summit: { kinds: ["summit"], pick: "first" },
  "just-met": { kinds: ["inspector-met", "alias-learned"], within: "last-game" },
  learned: { kinds: ["alias-learned"] },
  tunnel: { kinds: ["tunnel-dug"], pick: "first" },
  vouched: { kinds: ["courier-vouched-for"] },
  "their-losses": { kinds: ["alias-burned", "alias-given-up"], theirs: true, pick: "first" },
  doubted: { kinds: ["pin-doubted"] },
  "just-doubted": { kinds: ["pin-doubted"], within: "last-game" },
  "their-errands": { kinds: ["errand-run"], theirs: true },
  "their-ghost": { kinds: ["ghost-exposed", "ghost-retired", "ghost-run", "ghost-seen-off"], theirs: true },
  "their-tunnel": { kinds: ["tunnel-dug"], theirs: true },
  "their-meeting": { kinds: ["inspector-met", "alias-learned"], theirs: true },
  "their-loss": { kinds: ["alias-burned", "alias-given-up"], theirs: true },
};

const story = storyOf<Assignment>(chapters, {
  start: {
    characters: [
      { id: "auditor", name: "Winifred Thole" },
      { id: "forger", name: "Casimir Doyle" },
      { id: "interpreter", name: "Nadia Sarkis" },
      { id: "dispatcher", name: "Otis Pell" },
    ],
    events: [...FIRST_EVENTS],
  },
  amendments,
  files: [...ghostFiles, ...files, ...goodbyes],
  crates,
  memories,
  endings,
  epilogue,
});

export const secondEdition = { game: withWords(inquiryYear(mystery), words), story };
