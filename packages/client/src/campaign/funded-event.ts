import { addToCast, type EventText } from "../art/cast.ts";
import type { Drawing } from "../art/drawing.tsx";
import type { TablePlugin } from "../table/plugin/plugin.ts";
import { catalogue } from "../text/catalogue.ts";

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
