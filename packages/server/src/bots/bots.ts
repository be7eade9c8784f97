import { setTimeout as sleep } from "node:timers/promises";
import type { Decision } from "@feverline/bots/bot";
import type { Plan } from "@feverline/bots/strategy";
import { anyAnswer } from "@feverline/bots/table/any-answer";
import { owedCards, showOwedCards } from "@feverline/bots/table/show-cards";
import type { Hint } from "@feverline/protocol/routes/matches";
import { problem } from "../basics/problems.ts";
import { rateLimit } from "../basics/rate-limit.ts";
import { sendSignal } from "../gateway/signals.ts";
import { signedIn } from "../http/api.ts";
import { awaitedBots, type Match } from "../matches/match.ts";
import type { Room } from "../rooms/room.ts";
import { submit } from "../rooms/submit.ts";
import type { Feature, Services } from "../services.ts";
import { accessToMatch, requireSeat } from "../tables/access.ts";
import { admitToGame } from "../tables/sightings.ts";
import { Precedence } from "./precedence.ts";
import { situationOf } from "./situation.ts";

interface Turn {
  match: Match;
  seat: number;
}

const RETRY_MS = 1000;
const HINTS_PER_MINUTE = 30;

/** A bot keeps nothing between commands, so any node can take up its turn at any point. */
export function bots(services: Services): Feature {
  const { rooms, settings, minds, log } = services;
  const playing = new Map<Room, AbortController>();
  const precedence = new Precedence(services.visitors);
  const spendHint = rateLimit(HINTS_PER_MINUTE, 60);

  async function playWhileAwaited(room: Room, signal: AbortSignal): Promise<void> {
    let lastIntent = "";
    let match: Match | undefined;

    /** The table may have moved on while this waited for its turn. */
    async function think(): Promise<(Turn & Decision) | undefined> {
      const turn = signal.aborted ? undefined : botTurn(room);
      if (!turn) return undefined;
      match = turn.match;
      const { seat } = turn;
      const { command, intent } = await choose(room, turn.match, seat);
      // Saying anything as it passes would tell who a private window waits for (R45).
      if (command.do !== "continue" && `${seat} ${intent}` !== lastIntent && !signal.aborted) {
        lastIntent = `${seat} ${intent}`;
        await sendSignal(services, room, { kind: "intent", seat, text: intent });
      }
      return { ...turn, command, intent };
    }

    while (botTurn(room) && !signal.aborted) {
      try {
        const pause = sleep(settings.botPaceMs, undefined, { ref: false });
        const thought = await precedence.run(room, think);
        if (!thought) continue;
        const { seat, command } = thought;
        // A window's countdown may be running, and the other bots have yet to answer it.
        if (command.do !== "show") await pause;
        if (signal.aborted) break;
        await rooms.run(room.id, async (current) => {
          if (current.match?.movedStateId !== thought.match.movedStateId) return;
          await submit(current, {
            seat,
            command,
            stateId: thought.match.stateId,
            authorise: () => requireBot(current, seat),
          });
        });
      } catch (err) {
        if (signal.aborted || room.match !== match) continue;
        log.warn({ err, tableId: room.id }, "a bot could not move");
        await sleep(RETRY_MS, undefined, { ref: false });
      }
    }
    playing.delete(room);
  }

  /** A bot that fails to think still gives some legal command, so that it never stalls a game. */
  async function choose(room: Room, match: Match, seat: number): Promise<Decision> {
    const level = room.table.seats[seat]?.bot ?? "quick";
    const showing = showOwedCards(level, match.state, seat);
    if (showing) return firstStepOf(showing);
    const situation = await situationOf(room, match, seat);
    const decision = await minds.decide(level, situation).catch((err: unknown) => {
      if (!playing.get(room)?.signal.aborted) log.error({ err, tableId: room.id }, "a bot failed to think");
      return undefined;
    });
    const legal = decision && !room.game.engine.check(situation.view, seat, decision.command);
    return legal
      ? decision
      : firstStepOf(anyAnswer({ engine: room.game.engine, plans: () => [] }, situation));
  }

  return {
    observer: {
      changed: (room) => {
        if (playing.has(room) || !botTurn(room)) return;
        const stop = new AbortController();
        playing.set(room, stop);
        void playWhileAwaited(room, stop.signal);
      },
      welcome: (room) => precedence.callOff(room),
      closed: (room) => {
        playing.get(room)?.abort();
        precedence.callOff(room);
      },
    },
    routes: {
      getHint: async ({ tableId, seat }, caller) => {
        const personId = signedIn(caller).id;
        const { stateID, situation } = await rooms.run(tableId, async (room) => {
          await room.refresh();
          const access = accessToMatch(room.table, { personId });
          requireSeat(access, seat);
          if (!room.table.options.hints) throw problem("forbidden", "This table has switched hints off.");
          if (!room.match) throw problem("conflict", "The game has not started.");
          await admitToGame(room.db, room.table, personId);
          const situation = await situationOf(room, room.match, seat, access.seats);
          return { stateID: room.match.stateId, situation };
        });
        await spendHint(personId);
        const plan = await minds.hint(situation);
        if (!plan) throw problem("conflict", "The table is not waiting for this seat.");
        return { stateID, commands: plan.commands as unknown as Hint["commands"], reason: plan.reason };
      },
    },
  };
}

function botTurn({ match, table }: Room): Turn | undefined {
  if (table.pausedBy || !match) return undefined;
  const showing = table.seats.findIndex(
    ({ bot }, seat) => bot && seat < match.state.seats.length && owedCards(bot, match.state, seat).length > 0,
  );
  const seat = showing >= 0 ? showing : awaitedBots(match).find((awaited) => table.seats[awaited]?.bot);
  return seat === undefined ? undefined : { match, seat };
}

function requireBot({ table }: Room, seat: number): void {
  if (!table.seats[seat]?.bot) throw problem("not-your-seat", "A bot no longer has that seat.");
}

function firstStepOf(plan: Plan | undefined): Decision {
  const command = plan?.commands[0];
  if (!command) throw new Error("The table waits for a seat that has no legal command");
  return { command, intent: plan.reason };
}
