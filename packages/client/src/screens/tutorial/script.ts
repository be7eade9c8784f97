import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import type { Having } from "../../ui/text/catalogue.ts";
import type { Step } from "../manifest/lesson.ts";

export const END_TURN = '[data-coach="end-turn"]';
export const END: Command = { do: "end-turn" };

interface ScriptWriter<T extends (key: never) => string> {
  /** A step that is only read. */
  note(id: Having<T, "text">, topic: string, pointAt?: Step["pointAt"]): Step;
  task(
    id: Having<T, "task">,
    topic: string,
    pointAt: Step["pointAt"],
    seat: SeatId,
    ...commands: Command[]
  ): Step;
}

/** Writes a lesson's steps from a catalogue that has `id`, `id.text` and, for a task, `id.task`. */
export function scriptWriter<T extends (key: never) => string>(t: T): ScriptWriter<T> {
  const words = (key: string): string => t(key as never);
  const note = (id: string, topic: string, pointAt?: Step["pointAt"]): Step => ({
    title: words(id),
    text: words(`${id}.text`),
    topic,
    pointAt,
  });
  return {
    note,
    task: (id, topic, pointAt, seat, ...commands) => ({
      ...note(id, topic, pointAt),
      task: words(`${id}.task`),
      moves: commands.map((command) => ({ seat, command })),
    }),
  };
}
