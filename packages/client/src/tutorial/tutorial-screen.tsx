import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useEffect, useState } from "react";
import { useParams } from "wouter";
import { Page } from "../app/page.tsx";
import { useTitle } from "../app/title.ts";
import { Failure, LoadingScreen } from "../controls/states.tsx";
import { useStore } from "../match/store.ts";
import { Frame } from "../session/frame.tsx";
import { Rules } from "../session/rules.tsx";
import { Table } from "../table/table.tsx";
import { Coach, CoachAtTable } from "./coach.tsx";
import { createCourse } from "./course.ts";
import { LESSONS, type Lesson } from "./lesson.ts";
import { t } from "./messages.ts";

async function loadLesson(game: string): Promise<Lesson> {
  const load = Object.hasOwn(LESSONS, game) ? LESSONS[game] : undefined;
  if (!load) throw new Error(t("missing"));
  return (await load()).default;
}

/** The address counts steps from 1, and keeps the place across a reload. */
function stepInAddress(): number {
  const step = Number(new URLSearchParams(location.search).get("step"));
  return Number.isInteger(step) && step > 0 ? step - 1 : 0;
}

export default function TutorialScreen(): ReactElement {
  const { game = "rapid-response" } = useParams();
  const { data: lesson, error } = useQuery({
    queryKey: ["lesson", game],
    queryFn: () => loadLesson(game),
    staleTime: "static",
    structuralSharing: false,
  });
  if (!error) return lesson ? <Tutorial key={game} lesson={lesson} /> : <LoadingScreen />;
  return (
    <Page title={t("title")}>
      <Failure message={error.message} />
    </Page>
  );
}

function Tutorial({ lesson }: { lesson: Lesson }): ReactElement {
  const [{ course, attempt }, setRun] = useState(() => ({
    course: createCourse(lesson, stepInAddress()),
    attempt: 0,
  }));
  const { step } = useStore(course);
  useTitle(lesson.title);
  useEffect(() => history.replaceState(null, "", `?step=${step + 1}`), [step]);
  const rewind = (to: number): void => setRun({ course: createCourse(lesson, to), attempt: attempt + 1 });
  return (
    <Rules match={course.match}>
      <Frame above={<Coach lesson={lesson} course={course} onRewind={rewind} />}>
        <Table
          key={attempt}
          match={course.match}
          title={lesson.title}
          overlay={<CoachAtTable lesson={lesson} course={course} onRewind={rewind} />}
        />
      </Frame>
    </Rules>
  );
}
