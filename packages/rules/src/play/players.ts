import type { Module, Play } from "../engine/module.ts";
import { refuse } from "../engine/refusal.ts";
import { hooks } from "../engine/rules.ts";
import { playerAt, type Runner, type WindowPreference } from "../engine/state.ts";
import { endGame } from "../engine/steps.ts";
import type { NoFields, SeatId } from "../engine/vocabulary.ts";
import { newPlayer } from "./blank.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    /** Changes the preferences that it names. */
    prefer: {
      windows?: WindowPreference;
      stopOnce?: boolean;
      standingConsent?: boolean;
      showSpectators?: boolean;
    };
    /** Says who runs a seat from now on. A new person starts with the default preferences. */
    staff: Runner & { seat: SeatId };
    concede: NoFields;
  }
  interface Hooks<P, S> {
    staffChanged: (play: Play<S>, seat: SeatId) => void;
  }
}

const WINDOW_PREFERENCES: readonly WindowPreference[] = ["always", "key", "never"];

export const players: Module = {
  id: "players",
  commands: {
    prefer: {
      timing: "aside",
      args: { windows: "id?", stopOnce: "flag?", standingConsent: "flag?", showSpectators: "flag?" },
      check(_look, { windows }) {
        if (windows === undefined || WINDOW_PREFERENCES.includes(windows)) return undefined;
        return refuse("bad-argument", `"windows" must be one of: ${WINDOW_PREFERENCES.join(", ")}.`);
      },
      run(play, seat, wishes) {
        const player = playerAt(play.now, seat);
        player.windows = wishes.windows ?? player.windows;
        player.stopOnce = wishes.stopOnce ?? player.stopOnce;
        player.standingConsent = wishes.standingConsent ?? player.standingConsent;
        player.showSpectators = wishes.showSpectators ?? player.showSpectators;
      },
    },
    staff: {
      timing: "server",
      args: { seat: "seat", person: "count", bot: "flag", host: "flag" },
      run(play, _server, { seat, person, bot, host }) {
        const old = playerAt(play.now, seat);
        const same = old.person === person && old.bot === bot;
        play.now.players[seat] = same ? { ...old, host } : newPlayer({ person, bot, host });
        for (const hook of hooks(play, "staffChanged")) hook(play, seat);
      },
    },
    concede: {
      timing: "server",
      args: {},
      check({ now }) {
        if (now.phase === "before") return refuse("not-begun", "The game has not begun.");
        return now.result ? refuse("game-over", "The game is over.") : undefined;
      },
      run: (play) => endGame(play, { outcome: "lost", reason: "conceded" }),
    },
  },
  events: { "game-ended": "public" },
};
