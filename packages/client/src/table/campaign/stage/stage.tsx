import "./stage.css";
import { lazy, type ReactElement, Suspense, use, useEffect, useEffectEvent, useState } from "react";
import type { News } from "../../../connection/match.ts";
import { useStore } from "../../../connection/store.ts";
import { playSound } from "../../../ui/sound/sound.ts";
import { useTable } from "../../controls.ts";
import { pace } from "../../preferences.ts";
import { type Moment, useCampaignUi } from "../campaign-ui.ts";
import { Decision } from "../decision/decision.tsx";
import { questionKey } from "../decision/use-draft.ts";
import { FaceView } from "../face.tsx";
import { Stamp } from "../stamp.tsx";
import { Reading } from "../story/reading.tsx";
import { ReadingModeContext } from "../story/reading-mode.ts";
import { decidedMoment, rosterMoments } from "./moments.ts";

const LineUpSheet = lazy(() => import("../line-up/line-up.tsx"));
const Lectern = lazy(() => import("../story/lectern.tsx"));

const MOMENT_MS = { normal: 3400, fast: 1800, off: 0 };
const STAMP_LANDS_MS = 700;

interface Queued {
  key: string;
  moment(): Moment;
  /** It happened in the course of something that is still being played out on the map. */
  waitsForMap: boolean;
}

function useMoments(): [Queued | undefined, () => void] {
  const table = useTable();
  const ui = useCampaignUi();
  const [queue, setQueue] = useState<readonly Queued[]>([]);
  const hear = useEffectEvent((news: News): void => {
    if (news.kind !== "events" || pace.get() === "off" || document.hidden) return;
    const { before, after, events } = news;
    if (!before.campaign || !after.campaign) return;
    const decided = decidedMoment(ui, { ...table, view: before }, before, events);
    const changes = rosterMoments(before.campaign, after.campaign);
    const fresh = changes.map((moment, place) => ({
      key: `${after.promptCount} ${place}`,
      moment,
      waitsForMap: true,
    }));
    if (decided) fresh.unshift({ key: `${before.promptCount}`, moment: () => decided, waitsForMap: false });
    if (fresh.length > 0) setQueue((waiting) => [...waiting, ...fresh]);
  });
  useEffect(() => table.match.onNews((news) => hear(news)), [table.match]);
  return [queue[0], () => setQueue((waiting) => waiting.slice(1))];
}

function MomentView({ moment, onDone }: { moment: Moment; onDone: () => void }): ReactElement {
  const done = useEffectEvent(onDone);
  useEffect(() => {
    const thud = setTimeout(playSound, STAMP_LANDS_MS, "stamp");
    const end = setTimeout(() => done(), MOMENT_MS[pace.get()]);
    return () => {
      clearTimeout(thud);
      clearTimeout(end);
    };
  }, []);
  return (
    <button type="button" className="moment" onClick={onDone}>
      <FaceView face={moment} />
      <Stamp isFresh tone={moment.tone}>
        {moment.stamp}
      </Stamp>
    </button>
  );
}

/** Story cards, decisions and the marks that they leave, one at a time, once the map has caught up. */
export function Stage(): ReactElement | null {
  const { view, playback } = useTable();
  const isMapBusy = useStore(playback).view !== null;
  const [next, dismiss] = useMoments();
  const { prompt, lineUp } = view;
  const isReadingMode = use(ReadingModeContext);
  if (next && !(next.waitsForMap && isMapBusy)) {
    return <MomentView key={next.key} moment={next.moment()} onDone={dismiss} />;
  }
  if (isMapBusy) return null;
  if (isReadingMode && (prompt?.kind === "story" || prompt?.kind === "decision") && prompt.card) {
    const { card } = prompt;
    return (
      <Suspense>
        <Lectern key={`${card.id} ${card.text}`} card={card} prompt={prompt} />
      </Suspense>
    );
  }
  if (prompt?.kind === "story") return <Reading key={prompt.card.id} prompt={prompt} />;
  if (prompt?.kind !== "decision") return null;
  if (!lineUp?.waiting) return <Decision key={questionKey(prompt)} prompt={prompt} />;
  return (
    <Suspense>
      <LineUpSheet lineUp={lineUp} prompt={prompt} />
    </Suspense>
  );
}
