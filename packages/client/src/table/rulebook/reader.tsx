import { type ReactElement, useEffect, useRef, useState } from "react";
import { Heading } from "react-aria-components";
import { Button } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/controls/states.tsx";
import { TextField } from "../../ui/controls/text-field.tsx";
import { t } from "./messages.ts";
import { type Chapter, findTopic, type Rulebook } from "./rulebook.ts";
import { TopicBody } from "./topic-body.tsx";

function search(chapters: readonly Chapter[], query: string): Chapter[] {
  const words = query.toLowerCase().split(/\s+/);
  const found = chapters.map((chapter) => ({
    ...chapter,
    topics: chapter.topics.filter(({ title, body }) =>
      words.every((word) => `${title} ${body}`.toLowerCase().includes(word)),
    ),
  }));
  return found.filter((chapter) => chapter.topics.length > 0);
}

interface ReaderProps {
  book: Rulebook;
  chapterLevel: number;
  startAt?: string;
  onTurn?: (anchor: string) => void;
}

export function Reader({ book, chapterLevel, startAt, onTurn }: ReaderProps): ReactElement {
  const [query, setQuery] = useState("");
  const anchorOf = (id: string): string => findTopic(book.chapters, id)?.id ?? id;
  // A new object each time, so that asking twice for one place scrolls there twice.
  const [place, setPlace] = useState(startAt ? { anchor: anchorOf(startAt) } : undefined);
  const pages = useRef<HTMLDivElement>(null);
  const chapters = search(book.chapters, query);

  useEffect(() => {
    if (!place) return;
    const section = pages.current?.querySelector<HTMLElement>(`[data-anchor="${CSS.escape(place.anchor)}"]`);
    section?.scrollIntoView();
    section?.focus({ preventScroll: true });
  }, [place]);

  const turnTo = (id: string): void => {
    setQuery("");
    setPlace({ anchor: anchorOf(id) });
    onTurn?.(id);
  };

  return (
    <div className="rules">
      <nav className="rules-contents" aria-label={t("contents")}>
        <TextField
          label={t("search")}
          isLabelHidden
          placeholder={t("search")}
          type="search"
          value={query}
          onChange={setQuery}
        />
        {book.chapters.map((chapter) => (
          <Button key={chapter.id} variant="quiet" onPress={() => turnTo(chapter.id)}>
            {chapter.title}
          </Button>
        ))}
      </nav>
      <div className="rules-pages" ref={pages}>
        {chapters.length === 0 && <Empty title={t("nothing")}>{t("nothing.hint")}</Empty>}
        {chapters.map((chapter) => (
          <section key={chapter.id} className="rules-chapter" data-anchor={chapter.id} tabIndex={-1}>
            <Heading level={chapterLevel}>{chapter.title}</Heading>
            {chapter.topics.map((topic) => (
              <section
                key={topic.id}
                className="rules-topic"
                data-anchor={topic.id}
                data-current={topic.id === place?.anchor}
                tabIndex={-1}
              >
                <Heading level={chapterLevel + 1}>{topic.title}</Heading>
                <TopicBody topic={topic} onFollow={turnTo} />
              </section>
            ))}
          </section>
        ))}
      </div>
    </div>
  );
}
