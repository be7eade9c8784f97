import { secondYearGame } from "@feverline/rules/long-year/second-edition";
import { storyOf, withWords } from "../../writing.ts";
import { firstEdition } from "../edition-1/edition.ts";
import { amendments } from "./amendments.ts";
import { endings, epilogue } from "./endings.ts";
import { fortuneFiles, hardTimes } from "./fortunes.ts";
import { memories } from "./memories.ts";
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
import { notebookFiles } from "./notebooks.ts";
import { words } from "./words.ts";

export const secondEdition: typeof firstEdition = {
  game: withWords(secondYearGame, words),
  story: storyOf(
    [january, february, march, april, may, june, july, august, september, october, november, december],
    {
      start: firstEdition.story.start,
      amendments,
      memories,
      endings,
      epilogue,
      files: [...notebookFiles, ...fortuneFiles],
      crates: [hardTimes],
    },
  ),
};
