import type { Decision } from "@feverline/bots/bot";
import { botRunners } from "@feverline/bots/simulation/play-out";
import type { Situation } from "@feverline/bots/strategy";
import type { Score } from "@feverline/protocol/deals";
import { DAILY_OPTIONS } from "@feverline/protocol/defaults";
import { type Advance, awaited } from "@feverline/rules/engine/game";
import type { OutbreakState } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { sql } from "kysely";
import { setUpDeal } from "../matches/openings.ts";
import type { Minds, Services } from "../services.ts";
import type { DailyDeal } from "../tables/daily-deal.ts";
import { scoreOf } from "./scores.ts";

/** Several times the longest game. */
const MAX_COMMANDS = 2000;

/** A daily deal with the characters that it gives a table where nobody chooses. */
export function setUpDaily(deal: string, seats: number): Advance<OutbreakState> {
  const { epidemics, hands } = DAILY_OPTIONS;
  return setUpDeal(deal, { runners: botRunners(seats), options: { epidemics, hands }, undo: false });
}

/** As at a table, each seat's bot is given only its own view. */
async function playDeal(minds: Minds, { day, deal }: DailyDeal, seats: number): Promise<Score> {
  let { state, events: thisTurn } = setUpDaily(deal, seats);
  for (let commands = 0; commands < MAX_COMMANDS; commands++) {
    const [seat] = awaited(state);
    if (seat === undefined) return scoreOf(state);
    const viewer = { seats: [seat] };
    const events = rapidResponse.filterEvents(state, thisTurn, viewer);
    const situation: Situation = { view: rapidResponse.view(state, viewer), seat, events, seed: day };
    const decision = await minds.ponder<Decision | undefined>("daily", "nextCommand", {
      level: "expert",
      situation,
    });
    const outcome = decision && rapidResponse.apply(state, seat, decision.command);
    if (!outcome?.ok) break;
    thisTurn = outcome.state.turn === state.turn ? [...thisTurn, ...outcome.events] : outcome.events;
    state = outcome.state;
  }
  throw new Error("The bots did not finish the game");
}

/** Has `expert` play daily deals in the background. A game that a restart cuts off is played when it is next wanted. */
export class ExpertGames {
  private readonly playing = new Set<string>();
  private stopped = false;

  constructor(private readonly services: Services) {}

  want(daily: DailyDeal, seats: number): void {
    const key = `${daily.day} ${seats}`;
    if (daily.expert[seats] || this.playing.has(key)) return;
    this.playing.add(key);
    void this.play(daily, seats)
      .catch((err: unknown) => {
        if (!this.stopped)
          this.services.log.warn({ err, day: daily.day }, "expert could not play the daily deal");
      })
      .finally(() => this.playing.delete(key));
  }

  stop(): void {
    this.stopped = true;
  }

  private async play(daily: DailyDeal, seats: number): Promise<void> {
    const { db, minds } = this.services;
    const result = JSON.stringify({ [seats]: await playDeal(minds, daily, seats) });
    // If another node has played it too, the result that was stored first stands.
    await db
      .updateTable("daily_deals")
      .set({ expert: sql`${result}::text::jsonb || expert` })
      .where("day", "=", daily.day)
      .execute();
  }
}
