import { ChevronDown, ChevronUp, X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { IconButton } from "../../ui/controls/button.tsx";
import { useFocusLoan } from "../focus.ts";
import { t } from "../messages.ts";
import { RuleLink } from "../rulebook/rule-link.tsx";
import "./choice.css";

interface PanelProps {
  title: string;
  /** Its page in the rulebook. */
  topic?: string;
  /** Without it the panel must be answered. */
  onClose?(): void;
  children: ReactNode;
}

/** A question in the dock. It is no dialog: the map and the hand stay in reach while it is open. */
export function Panel({ title, topic, onClose, children }: PanelProps): ReactNode {
  const id = useId();
  const frame = useRef<HTMLElement>(null);
  const [isFolded, setFolded] = useState(false);
  useFocusLoan(frame);
  // Answering one question removes the button that had the focus.
  useEffect(() => {
    if (document.activeElement === document.body) frame.current?.focus({ preventScroll: true });
  });
  return (
    <section ref={frame} className="ask" aria-labelledby={id} tabIndex={-1} data-coach="panel">
      <h2 id={id}>{title}</h2>
      <div className="ask-body" hidden={isFolded}>
        {children}
      </div>
      <div className="ask-corner">
        {topic && <RuleLink topic={topic} name={title} />}
        {onClose ? (
          <IconButton label={t("cancel")} icon={X} onPress={onClose} />
        ) : (
          <IconButton
            label={t("choice.fold")}
            icon={isFolded ? ChevronUp : ChevronDown}
            aria-pressed={isFolded}
            onPress={() => setFolded(!isFolded)}
          />
        )}
      </div>
    </section>
  );
}
