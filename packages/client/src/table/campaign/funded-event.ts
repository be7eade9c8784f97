import { addToCast, type EventText } from "../../ui/art/cast.ts";
import type { Drawing } from "../../ui/art/drawing.tsx";
import { catalogue } from "../../ui/text/catalogue.ts";
import type { TablePlugin } from "../plugin/plugin.ts";

/** A funded event has a file of its own, so that its words and picture stay sealed until the story adds it (C5). */
export function fundedEvent(
  id: string,
  words: Record<keyof EventText | "question", string> | EventText,
  picture: Drawing,
): TablePlugin {
  const t = catalogue(`event-${id}`, { question: "", ...words });
  addToCast({ events: { [id]: { name: t("name"), effect: t("effect"), picture } } });
  return "question" in words
    ? {
        eventCards: {
          [id]: { questions: { city: t("question"), card: t("question"), option: t("question") } },
        },
      }
    : {};
}
