import type { Signal } from "@feverline/protocol/talk";
import type { GameEvent } from "@feverline/rules/engine/vocabulary";
import type { Match, MatchState, News } from "./match.ts";
import { createChannel, createStore } from "./store.ts";

/** A match that shows what it is given and takes no commands: a replay, and the base of the other kinds. */
export interface WatchedMatch extends Match {
  /** `events` are those that led from the last view to the new one, to be played out. Without them it is a jump. */
  show(change: Partial<MatchState>, events?: readonly GameEvent[]): void;
  hear(signal: Signal): void;
  announce(news: News): void;
}

type MatchStart = Pick<MatchState, "engine" | "view"> & Partial<MatchState>;

export function createWatchedMatch(start: MatchStart): WatchedMatch {
  const news = createChannel<News>();
  const store = createStore<MatchState>({
    log: [],
    names: [],
    options: { odds: true, hints: false },
    connected: true,
    outage: false,
    sending: false,
    countdown: null,
    signals: [],
    ...start,
  });
  return {
    state: store.state,
    subscribe: store.subscribe,
    onNews: news.listen,
    announce: news.emit,
    send() {},
    signal() {},
    show(change, events) {
      const before = store.state().view;
      if (change.view && !events) news.emit({ kind: "jumped" });
      if (events?.length) news.emit({ kind: "events", before, after: change.view ?? before, events });
      store.update(change);
    },
    hear(signal) {
      if (signal.kind === "ping") return news.emit(signal);
      const others = store
        .state()
        .signals.filter(({ kind, seat }) => kind !== signal.kind || seat !== signal.seat);
      const withdrawn = signal.kind === "route" && signal.cities.length === 0;
      store.update({ signals: withdrawn ? others : [...others, signal] });
    },
  };
}
