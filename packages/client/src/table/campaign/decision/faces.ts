import type { Choice, Decided, Option, Part, Question } from "@feverline/rules/campaign/decisions";
import { listOf } from "../../../ui/text/names.ts";
import { lastingPart } from "../../plugin/kit.ts";
import type { TableScene } from "../../scene.ts";
import { cardFace, cityName, spelledOut } from "../../words.tsx";
import type { CampaignPlugin, CampaignUi, Face, TopicUi } from "../campaign-ui.ts";
import { t } from "../messages.ts";
import { FRAME_TOPICS } from "./topics.tsx";

export function topicUi(ui: CampaignUi, topic: string, { kit }: TableScene): TopicUi {
  const amended = lastingPart<CampaignPlugin, "topics">(kit, "topics")[topic];
  const own: TopicUi = {
    title: () => spelledOut(topic),
    ...FRAME_TOPICS[topic],
    ...ui.topics[topic],
    ...amended,
  };
  return {
    ...own,
    face(option, question, scene) {
      const face = own.face?.(option, question, scene) ?? plainFace(option);
      const undone = upgradeLines(ui, option.undoes ?? [], scene);
      return undone.length > 0 ? { ...face, facts: undone.map((text) => ({ text })) } : face;
    },
  };
}

function plainFace({ id, label, detail }: Option): Face {
  return { title: label ?? spelledOut(id), text: detail };
}

/** A single pick with its details: "Starting lab · Kyiv". */
export function choiceLine(
  topic: TopicUi,
  question: Question,
  { picks, details }: Pick<Decided, "picks" | "details">,
  scene: TableScene,
): string {
  const option = question.options.find(({ id }) => id === picks[0]);
  if (!option) return "";
  const parts = (option.parts ?? []).flatMap((part, index) =>
    part.values ? partFace(topic, details[index] ?? "", part, scene, option).title : [],
  );
  return [optionFace(topic, option, question, scene).title, ...parts].join(" · ");
}

/** What was gained by these choices. One that only follows from another, or that gains nothing, is left out. */
export function upgradeLines(ui: CampaignUi, choices: readonly Choice[], scene: TableScene): string[] {
  return choices
    .filter(({ question }) => question.topic === choices[0]?.question.topic && question.options[0]?.kind)
    .map((choice) => choiceLine(topicUi(ui, choice.question.topic, scene), choice.question, choice, scene));
}

export function optionFace(topic: TopicUi, option: Option, question: Question, scene: TableScene): Face {
  const face = topic.face?.(option, question, scene) ?? plainFace(option);
  return option.cost === undefined ? face : { subtitle: t("decision.cost", { cost: option.cost }), ...face };
}

export function partLabel(topic: TopicUi, part: Part, option: Option): string {
  return topic.partLabel?.(part, option) ?? spelledOut(part.name);
}

export function partFace(topic: TopicUi, value: string, part: Part, scene: TableScene, option: Option): Face {
  const own = topic.partFace?.(value, part, scene, option);
  if (own) return own;
  if (!scene.board.byId.has(value)) return { title: spelledOut(value) };
  return { title: cityName(scene, value), picture: cardFace(scene, value).mark };
}

/** A single pick with its details and its name, or several picks in one line. */
export function chosenFace(topic: TopicUi, question: Question, decided: Decided, scene: TableScene): Face {
  const options = question.options.filter(({ id }) => decided.picks.includes(id));
  const faces = options.map((option) => optionFace(topic, option, question, scene));
  const [option] = options;
  const [face] = faces;
  if (!option || !face || faces.length > 1) return { title: listOf(faces.map(({ title }) => title)) };
  const details = (option.parts ?? []).flatMap((part, index) => {
    const value = decided.details[index];
    if (value === undefined || part.values === null) return [];
    const { title, text } = partFace(topic, value, part, scene, option);
    return { text: `${partLabel(topic, part, option)}: ${title}${text ? `. ${text}` : ""}` };
  });
  const isRenamed = decided.text !== null && decided.text !== face.title;
  const name = isRenamed ? [{ text: t("decision.named", { name: decided.text ?? "" }) }] : [];
  const picture = topic.detailsPicture?.(decided.details) ?? face.picture;
  return { ...face, picture, facts: [...name, ...details, ...(face.facts ?? [])] };
}
