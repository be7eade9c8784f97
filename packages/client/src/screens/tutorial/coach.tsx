import "./coach.css";
import { ArrowRight, RotateCcw } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { useStore } from "../../connection/store.ts";
import { useTable } from "../../table/controls.ts";
import { RuleLink } from "../../table/rulebook/rule-link.tsx";
import { Emblem } from "../../ui/art/emblem.tsx";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import type { Lesson } from "../manifest/lesson.ts";
import type { Course } from "./course.ts";
import { t } from "./messages.ts";
import { Pointer } from "./pointer.tsx";

interface CoachProps {
  lesson: Lesson;
  course: Course;
  /** Starts again from a step. */
  onRewind: (step: number) => void;
}

export function Coach({ lesson, course, onRewind }: CoachProps): ReactElement | null {
  const { step: reached, moves } = useStore(course);
  const count = lesson.steps.length;
  const step = Math.min(reached, count - 1);
  const current = lesson.steps[step];
  if (!current) return null;
  const hasStrayed = current.isFree && moves > 0;
  return (
    <aside className="coach" aria-label={t("coach")}>
      <progress
        className="coach-progress"
        value={step}
        max={count}
        aria-label={t("progress", { step: step + 1, count })}
      />
      <Emblem size={52} />
      <div className="coach-words" aria-live="polite" aria-atomic>
        <h2>{current.title}</h2>
        <p>{current.text}</p>
        {current.task && <p className="coach-task">{current.task}</p>}
      </div>
      <div className="coach-buttons">
        <span className="eyebrow" aria-hidden>
          {t("progress", { step: step + 1, count })}
        </span>
        {current.topic && <RuleLink topic={current.topic} />}
        {hasStrayed ? (
          <Button icon={RotateCcw} onPress={() => onRewind(step)}>
            {t("restartStep")}
          </Button>
        ) : (
          <Button variant={current.task ? "secondary" : "primary"} onPress={course.advance}>
            {t(current.task ? "showMe" : "next")}
            {!current.task && <ArrowRight size={18} aria-hidden />}
          </Button>
        )}
      </div>
    </aside>
  );
}

/** Goes in the table's overlay, where it can move the map and wait for an animation to end. */
export function CoachAtTable(props: CoachProps): ReactElement | null {
  const { desk, playback } = useTable();
  const { beat } = useStore(playback);
  const current = props.lesson.steps[useStore(props.course).step];
  const pointAt = current?.pointAt;
  const city = typeof pointAt === "object" ? pointAt.city : null;
  const coached = city ?? current?.inSight ?? null;
  useEffect(() => desk.update({ coached }), [desk, coached]);
  if (beat) return null;
  if (!current) return <Farewell {...props} />;
  if (!pointAt) return null;
  return <Pointer selector={typeof pointAt === "string" ? pointAt : `[data-city="${city}"]`} />;
}

function Farewell({ lesson, course, onRewind }: CoachProps): ReactElement {
  const { view } = useStore(course.match);
  const { title, text, action, href } = lesson.farewell;
  const isLost = view.result?.outcome === "lost" || view.result?.outcome === "blown";
  return (
    <Dialog title={isLost ? t("lost") : title}>
      <p>{isLost ? t("lost.text") : text}</p>
      <div className="dialog-actions">
        <LinkButton href="/" variant="quiet">
          {t("home")}
        </LinkButton>
        <LinkButton href={`/rules/${view.game}`}>{t("rules")}</LinkButton>
        {isLost ? (
          <Button variant="primary" onPress={() => onRewind(lesson.steps.length - 1)}>
            {t("lost.retry")}
          </Button>
        ) : (
          <LinkButton href={href} variant="primary">
            {action}
          </LinkButton>
        )}
      </div>
    </Dialog>
  );
}
