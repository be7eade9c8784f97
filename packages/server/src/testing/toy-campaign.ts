import type { Table } from "@feverline/protocol/table";
import { openCampaign } from "@feverline/rules/campaign/campaign";
import { toyGame, toyStory } from "@feverline/rules/campaign/testing/toy";
import { Games } from "../matches/games.ts";
import { playUntil } from "./play.ts";
import type { Connection, Visitor } from "./visitor.ts";

export const toy = openCampaign([{ game: toyGame, story: toyStory() }]);
export const TOY_GAMES = new Games([{ engine: toy.engine, campaign: toy, characters: [] }]);

/** Everyone joins the next game, and the first starts it. The sockets are in the order of the people. */
export async function sitDown(
  campaignId: string,
  people: Visitor[],
): Promise<{ table: Table; sockets: Connection[] }> {
  const [first, ...rest] = people;
  const { id } = await first.api("joinNextGame", { campaignId });
  for (const person of rest) await person.api("joinNextGame", { campaignId });
  const table = await first.api("startTable", { tableId: id });
  return { table, sockets: await Promise.all(people.map((person) => person.follow(table))) };
}

/** Reads the story and makes every choice up to the first turn, and then ends the game by decree. */
export async function decree(sockets: Connection[], ending: "win" | "lose"): Promise<void> {
  await playUntil(sockets, () => sockets[0].view.phase === "actions" && !sockets[0].view.prompt, toy.engine);
  const { active } = sockets[0].view;
  const mover = sockets.find(({ view }) => view.you.includes(active));
  await mover.play(active, { do: ending });
  await Promise.all(sockets.map((socket) => socket.reach(mover.stateId)));
}
