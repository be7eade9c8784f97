import { recall } from "../campaign/annals.ts";
import type { ScoreLine } from "../campaign/record.ts";
import { openObjective, yearGame } from "./campaign.ts";
import { scoreLine, scoreYear } from "./score.ts";
import type { YearScene } from "./state.ts";
import { secondVocabulary } from "./telling/second-vocabulary.ts";
import { blankTraces, tracesOf } from "./traces.ts";

function scoreTraces({ now }: YearScene): ScoreLine[] {
  const { helpers, grudges, landmarks } = tracesOf(now);
  return [
    scoreLine("Cities that trust you", Object.keys(helpers).length, 2),
    scoreLine("Cities with a grudge", new Set(grudges.map(({ city }) => city)).size, -2),
    scoreLine("Hill camps", landmarks.filter(({ piece }) => piece === "hill-camp").length, -2),
    scoreLine("Entries withheld", recall(now, { kinds: ["withheld"] }).length, -3),
  ];
}

/** The Long Year with traces, a larger vocabulary, and objectives that change during play. */
export const secondYearGame: typeof yearGame = {
  ...yearGame,
  vocabulary: secondVocabulary,
  newMarks: (options) => ({
    marks: { ...yearGame.newMarks(options).marks, traces: blankTraces() },
    concealed: null,
  }),
  begin: (setup, marks) => yearGame.begin(setup, { ...marks, traces: tracesOf(marks) }, null),
  keep: (state) => ({ marks: { ...yearGame.keep(state).marks, traces: tracesOf(state) }, concealed: null }),
  changeObjectives({ now }, { added, dropped, required }) {
    now.objectives = [
      ...now.objectives.filter(({ id }) => !dropped.includes(id)),
      ...added.map(openObjective),
    ];
    now.required = required ?? now.required + added.length - dropped.length;
  },
  score: (play) => [...scoreYear(play), ...scoreTraces(play)],
};
