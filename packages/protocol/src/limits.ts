/** Bounds on what a client may send, set well above real use. Lengths are in UTF-16 units, as `maxLength` counts. */
export const LIMITS = {
  nameLength: 40,
  titleLength: 80,
  chatLength: 1000,
  /** How many of the latest chat messages a socket is sent when it joins. */
  chatBacklog: 200,
  /** Of one table or campaign, watchers and banned people included. */
  members: 1000,
  noteLength: 500,
  chronicleNoteLength: 1000,
  /** In one campaign's notebook, and as many again in its chronicle. */
  notes: 200,
  verdicts: 50,
  nightNoteLength: 200,
  /** Proposed for one campaign's game night, and of those by one watcher. */
  nightTimes: 20,
  watchersTimes: 2,
  routeCities: 24,
  messageBytes: 16 * 1024,
  importBytes: 2 * 1024 * 1024,
  historyFrames: 2000,
} as const;

export const MIN_SEATS = 2;
export const MAX_SEATS = 4;

/** The weakest first. */
export const BOT_LEVELS = ["quick", "strong", "expert"] as const;
