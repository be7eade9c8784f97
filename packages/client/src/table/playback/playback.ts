import type { View } from "@feverline/rules/engine/state";
import type { GameEvent } from "@feverline/rules/engine/vocabulary";
import { createStore, type Readable } from "../../connection/store.ts";
import type { Narration } from "../plugin/plugin.ts";

export interface Beat extends Narration {
  key: number;
}

export interface PlaybackState {
  /** The position as far as it has been played out, or `null` when that has caught up with the game. */
  view: View | null;
  beat: Beat | null;
  /** The events that have happened but have yet to be played out. */
  ahead: ReadonlySet<GameEvent>;
  /** The beats are those of a deal, which go by too fast to be read one at a time. */
  isDeal: boolean;
}

export interface Playback extends Readable<PlaybackState> {
  add(before: View, after: View, events: readonly GameEvent[]): void;
  skip(): void;
}

interface Director {
  narrate(event: GameEvent, view: View): Narration | undefined;
  /** 1 is the usual pace, 0.5 twice as fast. */
  tempo(): number;
  onBeat(beat: Beat): void;
}

/** With more commands than this waiting, the playback hurries to catch up. */
const BACKLOG = 3;
const HURRY = 0.35;
const CAUGHT_UP: PlaybackState = { view: null, beat: null, ahead: new Set(), isDeal: false };
/** A deal's beats share this time. It is cut off a little later, since drawing them takes time too. */
const DEAL_MS = 2200;
const DEAL_CUT_OFF_MS = 2600;

interface Batch {
  after: View;
  events: GameEvent[];
  /** For a deal: what each pause is multiplied by. */
  squeeze?: number;
}

/** Plays events out one at a time. It only ever delays the picture: commands are given on the true view. */
export function createPlayback(director: Director): Playback {
  const shown = createStore(CAUGHT_UP);
  let batches: Batch[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let cutOff: typeof timer;
  let beatCount = 0;

  function playOn(from: View): void {
    let view = from;
    for (let [batch] = batches; batch; [batch] = batches) {
      const event = batch.events.shift();
      const narration = event && director.narrate(event, view);
      view = narration?.apply?.(view) ?? view;
      if (batch.events.length === 0) {
        view = batch.after;
        batches.shift();
        if (batches.length > 0 && batch.squeeze) clearTimeout(cutOff);
      }
      if (!narration) continue;
      const last = shown.state().beat;
      const stillUp =
        last?.deck && last.city === narration.city ? { cards: last.cards, deck: last.deck } : {};
      const beat = { ...stillUp, ...narration, key: ++beatCount };
      director.onBeat(beat);
      if (!beat.pauseMs) continue;
      const ahead = new Set(batches.flatMap(({ events }) => events));
      shown.update({ view, beat, ahead, isDeal: batch.squeeze !== undefined });
      const pace = director.tempo() * (batches.length > BACKLOG ? HURRY : 1) * (batch.squeeze ?? 1);
      timer = setTimeout(playOn, beat.pauseMs * pace, view);
      return;
    }
    skip();
  }

  function skip(): void {
    clearTimeout(timer);
    clearTimeout(cutOff);
    timer = undefined;
    batches = [];
    shown.update(CAUGHT_UP);
  }

  function lengthOf(before: View, events: readonly GameEvent[]): number {
    let view = before;
    let totalMs = 0;
    for (const event of events) {
      const narration = director.narrate(event, view);
      view = narration?.apply?.(view) ?? view;
      totalMs += narration?.pauseMs ?? 0;
    }
    return totalMs;
  }

  return {
    state: shown.state,
    subscribe: shown.subscribe,
    skip,
    add(before, after, events) {
      const batch: Batch = { after, events: [...events] };
      if (before.phase === "before" && before.playerDeckSize === 0 && after.playerDeckSize > 0) {
        batch.squeeze = Math.min(1, DEAL_MS / lengthOf(before, events));
        cutOff = setTimeout(skip, DEAL_CUT_OFF_MS);
      }
      batches.push(batch);
      if (timer === undefined) playOn(before);
      else shown.update({ ahead: new Set([...shown.state().ahead, ...events]) });
    },
  };
}
