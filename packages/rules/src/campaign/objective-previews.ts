import { type Preview, type Rehearsal, warn } from "../engine/preview.ts";
import type { View } from "../engine/state.ts";

/** Names the objectives that a command is sure to settle. In a campaign a debrief may follow at once. */
export function previewObjectives(
  preview: Preview,
  now: View & { objectives: readonly { id: string; title: string }[] },
  { events }: Rehearsal,
): void {
  for (const event of events) {
    if (event.type !== "objective-settled") continue;
    const title = now.objectives.find(({ id }) => id === event.objective)?.title || event.objective;
    if (event.status === "complete") preview.outcomes.push(`This meets the objective “${title}”.`);
    else warn(preview, "objective-fails", `The objective “${title}” fails.`);
    if (now.campaign) preview.final ??= "story";
  }
}
