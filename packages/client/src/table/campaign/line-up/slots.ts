import { isAnswered, type Slot } from "@feverline/rules/campaign/line-up/line-up";
import type { View } from "@feverline/rules/engine/state";
import type { TableScene } from "../../scene.ts";
import type { CampaignUi, Face } from "../campaign-ui.ts";
import { chosenFace, topicUi } from "../decision/faces.ts";

/** The view in which a slot's question would be asked, which is how each topic knows to put it. */
export function viewAt(view: View, { question }: Slot): View {
  const slots = view.lineUp?.slots.filter((slot) => slot.question.topic === "character") ?? [];
  const seats = view.seats.map((one, seat) => ({
    ...one,
    character: one.character ?? slots.find((slot) => slot.question.owner === seat)?.answer.picks[0] ?? null,
  }));
  const prompt = { ...question, kind: "decision" as const, id: view.promptCount, seats: [], proposal: null };
  return { ...view, seats, prompt };
}

export function slotTitle(ui: CampaignUi, table: TableScene, slot: Slot): string {
  const scene = { ...table, view: viewAt(table.view, slot) };
  return topicUi(ui, slot.question.topic, scene).title(slot.question, scene);
}

/** A single pick as it would be stamped, under the name that it has been given. */
export function slotFace(ui: CampaignUi, table: TableScene, slot: Slot): Face | undefined {
  if (!isAnswered(slot)) return undefined;
  const { question, answer } = slot;
  const scene = { ...table, view: viewAt(table.view, slot) };
  const topic = topicUi(ui, question.topic, scene);
  const face = chosenFace(topic, question, { ...answer, text: null }, scene);
  return (
    topic.moment?.(face, { ...answer, question }, scene) ?? { ...face, title: answer.text ?? face.title }
  );
}
