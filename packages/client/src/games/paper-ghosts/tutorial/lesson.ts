import type { Engine } from "@feverline/rules/engine/game";
import type { Command } from "@feverline/rules/engine/vocabulary";
import { paperGhostsInBrowser } from "@feverline/rules/paper-ghosts/browser";
import type { Lesson } from "../../../screens/manifest/lesson.ts";
import { END, END_TURN, scriptWriter } from "../../../screens/tutorial/script.ts";
import { t } from "./messages.ts";
import { begin } from "./position.ts";

const { note, task } = scriptWriter(t);

const INTERPRETER = 0;
const AUDITOR = 1;

function button(action: string): string {
  return `[data-action="${action}"]`;
}

const ASSEMBLE: Command = { do: "assemble", cards: ["anchorage", "tokyo", "sydney", "manila", "karachi"] };

function toLondon(via: string): Command[] {
  return [
    { do: "drive-team", affiliation: "allied", from: "washington", to: via },
    { do: "drive-team", affiliation: "allied", from: via, to: "london" },
  ];
}

const LAST_MOVES: Command[] = [
  { do: "drive-team", affiliation: "neutral", from: "luanda", to: "sao-paulo" },
  { do: "acquire", objective: "practice-instructor" },
];

const lesson: Lesson = {
  title: t("title"),
  engine: paperGhostsInBrowser as Engine,
  begin,
  steps: [
    note("welcome", "goal", { city: "london" }),
    note("sides", "map", { city: "havana" }),
    task("neutralize", "neutralize", button("neutralize"), INTERPRETER, { do: "neutralize" }),
    task("assemble", "assemble", button("assemble"), INTERPRETER, ASSEMBLE),
    {
      ...task("team", "teams", button("drive-team"), INTERPRETER, ...toLondon("gander")),
      otherWays: [toLondon("lisbon").map((command) => ({ seat: INTERPRETER, command }))],
      inSight: "london",
    },
    task("sweep", "teams", END_TURN, INTERPRETER, END),
    note("incident", "incident", { city: "havana" }),
    note("cover", "cover", { city: "mexico-city" }),
    task("acquire", "acquire", button("acquire"), AUDITOR, {
      do: "acquire",
      objective: "practice-briefcase",
    }),
    task("flight", "scheduled-flight", { city: "panama-city" }, AUDITOR, {
      do: "scheduled-flight",
      to: "panama-city",
    }),
    task("safehouse", "build-safehouse", button("build-safehouse"), AUDITOR, { do: "build-safehouse" }),
    task("identify", "identify", button("identify"), AUDITOR, {
      do: "identify",
      cards: ["paramaribo", "santiago"],
    }),
    task("escalate", "escalation", END_TURN, AUDITOR, END),
    { ...task("alone", "teams", undefined, INTERPRETER, ...LAST_MOVES), isFree: true, inSight: "sao-paulo" },
  ],
  farewell: {
    title: t("farewell"),
    text: t("farewell.text"),
    action: t("farewell.action"),
    href: "/new/paper-ghosts",
  },
};

export default lesson;
