import type { Effect, Sealed } from "@feverline/rules/campaign/story";
import { STRAINS, type Strain } from "@feverline/rules/outbreak/strains";
import { all, not, openFile } from "../../writing.ts";
import { place } from "./chapter.ts";

const NOTEBOOKS: Record<Strain, readonly [colour: string, upgrade: string, text: string]> = {
  ember: [
    "red",
    "Ember",
    "“Some thoughts on {strain:ember}, probably wrong.” They are not wrong. There is a drawing of a sandpiper in the margin, and a shopping list that turns, half way down, into the answer.",
  ],
  rime: [
    "blue",
    "Rime",
    "“{strain:rime} likes a cold room and a shut window, and so did my aunt. I have proceeded on the assumption that what shifted her will shift it.” Nineteen pages follow, mostly on draughts.",
  ],
  ochre: [
    "yellow",
    "Ochre",
    "“{strain:ochre}: all I know, and at the back something I only suspect.” It has been dropped in a trough at some point. The suspicion is the most useful part.",
  ],
  sloe: [
    "purple",
    "Sloe",
    "“{strain:sloe} behaves very like something I once saw in a parrot. The parrot lived, and was able to describe its symptoms, though only in the words of its owner.”",
  ],
};

export const notebookFiles: Sealed[] = STRAINS.map((strain) => {
  const [colour, upgrade, text] = NOTEBOOKS[strain];
  return {
    id: `${strain}-notebook`,
    title: `Dr Finch's ${colour} notebook`,
    text,
    rule: `New character upgrade, ${upgrade} Notebook: cure that strain with one card fewer.`,
    effects: [
      { effect: "add-upgrade", upgrade: `${strain}-notebook` },
      { effect: "flag", flag: `has-${strain}-notebook` },
    ],
  };
});

/** The notebook on the strain of that place or, if the group has it, the first that it lacks. */
export function notebookFor(name: string): Effect[] {
  const lacks = (strain: Strain) => not({ condition: "flag", flag: `has-${strain}-notebook` });
  const choices = [
    ...STRAINS.map((strain) => ({ strain, when: all(place(name, { region: strain }), lacks(strain)) })),
    ...STRAINS.map((strain) => ({ strain, when: lacks(strain) })),
  ];
  return choices.reduceRight<Effect[]>(
    (no, { strain, when }) => [{ effect: "branch", when, yes: [openFile(`${strain}-notebook`)], no }],
    [],
  );
}
