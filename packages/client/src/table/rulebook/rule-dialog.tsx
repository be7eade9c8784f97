import { BookOpen } from "lucide-react";
import { type ReactElement, use, useState } from "react";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Loading, Notice } from "../../ui/controls/states.tsx";
import { t } from "./messages.ts";
import { Reader } from "./reader.tsx";
import { findTopic, RulesContext } from "./rulebook.ts";
import { TopicBody } from "./topic-body.tsx";
import { useRulebook } from "./use-rulebook.ts";

export default function RuleDialog({
  topic: first,
  onClose,
}: {
  topic?: string;
  onClose: () => void;
}): ReactElement {
  const [shown, show] = useState(first);
  const { data: book, error } = useRulebook(use(RulesContext));
  const topic = book && shown ? findTopic(book.chapters, shown) : undefined;
  if (topic) {
    return (
      <Dialog key={topic.id} title={topic.title} onClose={onClose}>
        <TopicBody topic={topic} onFollow={show} />
        <Button icon={BookOpen} onPress={() => show(undefined)}>
          {t("whole")}
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog title={t("title")} size={book ? "wide" : "narrow"} onClose={onClose}>
      {book && <Reader book={book} chapterLevel={3} />}
      {error && <Notice tone="danger">{error.message}</Notice>}
      {!book && !error && <Loading />}
    </Dialog>
  );
}
