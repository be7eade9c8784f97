import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useEffect, useState } from "react";
import { useParams } from "wouter";
import { useStore } from "../../connection/store.ts";
import { Frame } from "../../table/frame.tsx";
import { Rules } from "../../table/rulebook/rules.tsx";
import { Table } from "../../table/table.tsx";
import { Failure, LoadingScreen } from "../../ui/controls/states.tsx";
import { useTitle } from "../../ui/title.ts";
import { useNamedGame } from "../manifest/games.ts";
import type { Lesson } from "../manifest/lesson.ts";
import type { GameManifest } from "../manifest/manifest.ts";
import { Page } from "../page/page.tsx";
import { Coach, CoachAtTable } from "./coach.tsx";
import { createCourse } from "./course.ts";
import { t } from "./messages.ts";

async function loadLesson(game: GameManifest | undefined): Promise<Lesson> {
  if (!game?.lesson) throw new Error(t("missing"));
  return (await game.lesson()).default;
}

/** The address counts steps from 1, and keeps the place across a reload. */
function stepInAddress(): number {
  const step = Number(new URLSearchParams(location.search).get("step"));
  return Number.isInteger(step) && step > 0 ? step - 1 : 0;
}

export default function TutorialScreen(): ReactElement {
  const game = useNamedGame(useParams().game);
  const { data: lesson, error } = useQuery({
    queryKey: ["lesson", game?.id],
    queryFn: () => loadLesson(game),
    staleTime: "static",
    structuralSharing: false,
  });
  if (!error)
    return game && lesson ? <Tutorial key={game.id} game={game} lesson={lesson} /> : <LoadingScreen />;
  return (
    <Page title={t("title")}>
      <Failure message={error.message} />
    </Page>
  );
}

function Tutorial({ game, lesson }: { game: GameManifest; lesson: Lesson }): ReactElement {
  const [{ course, attempt }, setRun] = useState(() => ({
    course: createCourse(lesson, stepInAddress()),
    attempt: 0,
  }));
  const { step } = useStore(course);
  useTitle(lesson.title);
  useEffect(() => history.replaceState(null, "", `?step=${step + 1}`), [step]);
  const rewind = (to: number): void => setRun({ course: createCourse(lesson, to), attempt: attempt + 1 });
  return (
    <Rules game={game} match={course.match}>
      <Frame above={<Coach lesson={lesson} course={course} onRewind={rewind} />}>
        <Table
          key={attempt}
          game={game}
          match={course.match}
          title={lesson.title}
          overlay={<CoachAtTable lesson={lesson} course={course} onRewind={rewind} />}
        />
      </Frame>
    </Rules>
  );
}
