import { TurnReader } from "@feverline/bots/review/played";
import { reviewOf } from "@feverline/bots/review/review";
import type { WeighedTurn } from "@feverline/bots/review/weigh";
import type { Review, ReviewProgress } from "@feverline/protocol/routes/reviews";
import type { Result } from "@feverline/rules/engine/state";
import type { OutbreakState } from "@feverline/rules/outbreak/state";
import { problem } from "../basics/problems.ts";
import { rateLimit } from "../basics/rate-limit.ts";
import { statesOf } from "../matches/past.ts";
import type { Feature, Services } from "../services.ts";
import { loadTable } from "../tables/record.ts";
import { requireDeck } from "../tables/sightings.ts";
import { addressOf } from "../visitors/callers.ts";

export const AT_ONCE_FOR_AN_ADDRESS = 3;
const AT_ONCE = 24;
export const STARTS_PER_HOUR = 60;
/** Each is about 5 KB. */
const REMEMBERED = 500;

interface Work extends ReviewProgress {
  /** Who asked first. */
  address: string;
  failure?: unknown;
}

/**
 * A review is stored nowhere. It follows from the game alone, so a node that is asked for one that it does not
 * remember, as after a restart, works out the same again, and a better bot reviews old games afresh.
 */
export function reviews({ db, minds, settings }: Services): Feature {
  /** The one that was asked for longest ago comes first. */
  const known = new Map<string, Work>();
  const running = new Set<Work>();
  const spendStart = rateLimit(STARTS_PER_HOUR, 3600);

  async function carryOut(work: Work, tableId: string, result: Result): Promise<void> {
    await spendStart(work.address).catch(() => {
      throw problem("too-many", "You have asked for many reviews. Try again in an hour.");
    });
    const reader = new TurnReader();
    for await (const stored of statesOf(db, tableId)) {
      if (stored.state.map !== "world")
        throw problem("conflict", "A game on a map of its own has no review.");
      reader.read({ ...stored, state: stored.state as OutbreakState });
    }
    // A table can open after a turn's actions, and end there.
    if (reader.turns.length === 0)
      throw problem("conflict", "This game ended before anyone had a turn, so there is nothing to review.");
    work.total = reader.turns.length;
    const weighed: WeighedTurn[] = [];
    for (const turn of reader.turns) {
      work.done = weighed.push(await minds.ponder<WeighedTurn>(work.address, "weighTurn", turn));
    }
    work.review = reviewOf(weighed, result) as Review;
  }

  function start(tableId: string, result: Result, address: string): Work {
    if ([...running].filter((other) => other.address === address).length >= AT_ONCE_FOR_AN_ADDRESS)
      throw problem("too-many", "Your other reviews are still being worked out. Try again in a moment.");
    if (running.size >= AT_ONCE)
      throw problem("too-many", "The server is busy with other reviews. Try again in a moment.");
    const work: Work = { done: 0, total: 0, review: null, address };
    running.add(work);
    void carryOut(work, tableId, result)
      .catch((failure: unknown) => {
        work.failure = failure;
      })
      .finally(() => running.delete(work));
    return work;
  }

  return {
    routes: {
      getReview: async ({ tableId }, { session, ctx }) => {
        const table = await loadTable(db, tableId);
        await requireDeck(db, table, session?.person.id);
        if (!table.result) throw new Error("A finished game has no result");

        const work = known.get(tableId) ?? start(tableId, table.result, addressOf(settings, ctx.req));
        known.delete(tableId);
        // Told once and forgotten, so that asking again tries again.
        if (work.failure) throw work.failure;
        known.set(tableId, work);
        const [oldest] = known.keys();
        if (oldest && known.size > REMEMBERED) known.delete(oldest);
        return { done: work.done, total: work.total, review: work.review };
      },
    },
  };
}
