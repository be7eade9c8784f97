import type { Engine } from "@feverline/rules/engine/game";
import type { Command } from "@feverline/rules/engine/vocabulary";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import type { Lesson } from "../../../screens/manifest/lesson.ts";
import { END, END_TURN, scriptWriter } from "../../../screens/tutorial/script.ts";
import { t } from "./messages.ts";
import { begin } from "./position.ts";

const { note, task } = scriptWriter(t);

const SEQUENCER = 0;
const CLINICIAN = 1;
const TRACKS = '[data-coach="tracks"]';
const ACTIONS = '[data-coach="actions"]';
const PANEL = '[data-coach="panel"]';

function drive(to: string): Command {
  return { do: "drive", to };
}

const TREAT_EMBER: Command = { do: "treat", strain: "ember" };
const CURE_EMBER: Command = { do: "cure", cards: ["winnipeg", "halifax", "vancouver", "manaus"] };
const CURE_OCHRE: Command = {
  do: "cure",
  cards: ["muscat", "alexandria", "las-palmas", "tamanrasset", "antananarivo"],
};

const lesson: Lesson = {
  title: t("title"),
  engine: rapidResponse as Engine,
  begin,
  steps: [
    note("welcome", "goal"),
    note("danger", "losing", TRACKS),
    task("drive", "drive", { city: "panama-city" }, SEQUENCER, drive("panama-city")),
    task("undo", "undo", '[data-coach="undo"]', SEQUENCER, { do: "undo" }),
    task("route", "drive", { city: "manaus" }, SEQUENCER, drive("panama-city"), drive("manaus")),
    task("treat", "treat", ACTIONS, SEQUENCER, TREAT_EMBER, TREAT_EMBER),
    task("first-draw", "turn", END_TURN, SEQUENCER, END),
    task("limit", "discard", PANEL, SEQUENCER, { do: "discard", card: "lisbon" }),
    task("pause", "window", PANEL, SEQUENCER, { do: "continue" }),
    note("outbreak", "outbreak", { city: "luanda" }),
    task("flight", "direct-flight", { city: "luanda" }, CLINICIAN, { do: "direct-flight", to: "luanda" }),
    task("ability", "clinician", ACTIONS, CLINICIAN, { do: "treat", strain: "ochre" }),
    task("onward", "share", { city: "accra" }, CLINICIAN, drive("accra")),
    task("charter", "charter-flight", { city: "manaus" }, CLINICIAN, { do: "charter-flight", to: "manaus" }),
    task("second-draw", "odds", END_TURN, CLINICIAN, END),
    note("epidemic", "epidemic", { city: "yekaterinburg" }),
    task("event", "events", PANEL, SEQUENCER, { do: "play", event: "curfew" }),
    task("share", "share", ACTIONS, SEQUENCER, { do: "take", card: "manaus", with: CLINICIAN }),
    task("site", "build-lab", { city: "recife" }, SEQUENCER, drive("recife")),
    task("build", "build-lab", ACTIONS, SEQUENCER, { do: "build-lab" }),
    task("cure", "cure", ACTIONS, SEQUENCER, CURE_EMBER),
    task("third-draw", "cure", END_TURN, SEQUENCER, END),
    { ...task("alone", "cure", undefined, CLINICIAN, drive("recife"), CURE_OCHRE), isFree: true },
  ],
  farewell: { title: t("farewell"), text: t("farewell.text"), action: t("farewell.action"), href: "/new" },
};

export default lesson;
