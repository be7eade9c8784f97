import type { Daily, DailyEntry, DailyRanking, Score } from "@feverline/protocol/deals";
import { DAILY_OPTIONS } from "@feverline/protocol/defaults";
import type { TableStatus } from "@feverline/protocol/table";
import { sql } from "kysely";
import { charactersOf } from "../matches/same-deal.ts";
import type { Db } from "../storage/schema.ts";
import type { DailyDeal } from "../tables/daily-deal.ts";
import { IS_FIRST_TRY, isInTime, isSecret } from "../tables/sightings.ts";
import { writeCode } from "./codes.ts";
import { setUpDaily } from "./expert-games.ts";
import { compareScores } from "./scores.ts";

const ENTRIES_SHOWN = 50;

interface Game {
  tableId: string;
  status: TableStatus;
  withBots: boolean;
  score: Score | null;
  isFirstTry: boolean;
  /** Whoever asks is still at its table. */
  isMember: boolean;
  /** Everyone who had a seat at any time. */
  players: { id: string; name: string; named: boolean }[];
}

type Ranked = Game & { score: Score };

/** The first tries and this person's own games, the earliest first. Others can be played without number. */
async function gamesOf(db: Db, day: string, personId = ""): Promise<Game[]> {
  const { rows } = await sql<Game>`
    select t.id as "tableId", t.status, g.with_bots as "withBots", g.score, ${IS_FIRST_TRY} as "isFirstTry",
      exists (select from members where table_id = t.id and person_id = ${personId} and role <> 'banned') as "isMember",
      (select coalesce(json_agg(json_build_object('id', p.id, 'name', p.name, 'named', s.named) order by p.name), '[]')
        from sightings s join people p on p.id = s.person_id where s.table_id = t.id and s.how = 'played') as players
    from daily_games g join tables t on t.id = g.table_id where g.day = ${day}
      and (${IS_FIRST_TRY} or t.id in (select table_id from sightings where person_id = ${personId} and how = 'played'))
    order by t.created_at`.execute(db);
  return rows;
}

/** A day's results, as far as this person may know them. */
export async function resultsOf(
  db: Db,
  daily: DailyDeal,
  personId: string | undefined,
): Promise<Pick<Daily, "finished" | "playing" | "yours" | "rankings">> {
  const games = await gamesOf(db, daily.day, personId);
  const ranked = games.filter((game): game is Ranked => game.isFirstTry && game.score !== null);
  const playing = games.filter(
    (game) => game.isFirstTry && game.status === "playing" && isInTime(daily.ends_at),
  );
  const own = games.filter(({ players }) => players.some(({ id }) => id === personId));
  const first =
    own.find(({ isFirstTry }) => isFirstTry) ?? own.find(({ status }) => status === "over") ?? own[0];
  const hasFinished = first?.status === "over";
  const secret = await isSecret(db, daily.deal);
  // Someone whose game is not ranked still sees how expert did with as many seats.
  const sizes = new Set([...ranked, ...own].flatMap(({ score }) => score?.characters.length ?? []));
  const rankings = [...sizes].sort().map((seats): DailyRanking => {
    const rivals = ranked.filter(({ score }) => score.characters.length === seats);
    const entries = rank(rivals, daily.expert[seats], hasFinished ? personId : undefined);
    return { seats, entries, code: secret ? null : codeOf(daily, seats) };
  });
  return {
    finished: ranked.length,
    playing: playing.length,
    yours: first
      ? {
          tableId: first.tableId,
          over: hasFinished,
          left: !first.isMember,
          ranked: [...ranked, ...playing].includes(first),
          named: first.players.some(({ id, named }) => id === personId && named),
        }
      : null,
    rankings: secret && !hasFinished ? null : rankings,
  };
}

function codeOf({ deal }: DailyDeal, seats: number): string {
  const { epidemics, hands } = DAILY_OPTIONS;
  return writeCode({ deal, epidemics, hands, characters: charactersOf(setUpDaily(deal, seats).state) });
}

/** `reader` is someone who has finished the deal. Without one, nobody is named. */
function rank(games: readonly Ranked[], expert: Score | undefined, reader: string | undefined): DailyEntry[] {
  const sorted = games.toSorted((a, b) => compareScores(a.score, b.score));
  const entries = sorted.flatMap(({ tableId, score, withBots, players }, index): DailyEntry[] => {
    const yours = players.some(({ id }) => id === reader);
    if (index >= ENTRIES_SHOWN && !yours) return [];
    const place = sorted.findIndex((other) => compareScores(other.score, score) === 0) + 1;
    const names = reader ? players.map(({ name, named }) => (named ? name : null)) : [];
    // A replay names its players.
    const isOpen = yours || (reader !== undefined && !names.includes(null));
    return [{ place, score, withBots, names, tableId: isOpen ? tableId : null, yours }];
  });
  if (expert)
    entries.push({ place: null, score: expert, withBots: true, names: [], tableId: null, yours: false });
  return entries.sort((a, b) => compareScores(a.score, b.score));
}
