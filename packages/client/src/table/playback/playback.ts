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
const CAUGHT_UP: PlaybackState = { view: null, beat: null, ahead: new Set() };

/** Plays events out one at a time. It only ever delays the picture: commands are given on the true view. */
export function createPlayback(director: Director): Playback {
  const shown = createStore(CAUGHT_UP);
  let batches: { after: View; events: GameEvent[] }[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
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
      }
      if (!narration) continue;
      const last = shown.state().beat;
      const stillUp =
        last?.deck && last.city === narration.city ? { cards: last.cards, deck: last.deck } : {};
      const beat = { ...stillUp, ...narration, key: ++beatCount };
      director.onBeat(beat);
      if (!beat.pauseMs) continue;
      shown.update({ view, beat, ahead: new Set(batches.flatMap(({ events }) => events)) });
      const pace = director.tempo() * (batches.length > BACKLOG ? HURRY : 1);
      timer = setTimeout(playOn, beat.pauseMs * pace, view);
      return;
    }
    skip();
  }

  function skip(): void {
    clearTimeout(timer);
    timer = undefined;
    batches = [];
    shown.update(CAUGHT_UP);
  }

  return {
    state: shown.state,
    subscribe: shown.subscribe,
    skip,
    add(before, after, events) {
      batches.push({ after, events: [...events] });
      if (timer === undefined) playOn(before);
      else shown.update({ ahead: new Set([...shown.state().ahead, ...events]) });
    },
  };
}
