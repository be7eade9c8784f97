/** A server with the toy campaign that kills itself at a chosen point of closing a match. */
import { closesMatch } from "../matches/store.ts";
import { startServer } from "../start.ts";
import { TOY_GAMES } from "./toy-campaign.ts";

const { dies, ...settings } = JSON.parse(process.argv[2]);
const server = await startServer({ ...settings, port: 0, logLevel: "error" }, { games: TOY_GAMES });
const die = (): boolean => process.kill(process.pid, "SIGKILL");

// Last among the observers, so that its step runs after the record has been written.
server.services.rooms.observers.push({
  committing: (change) =>
    dies === "before the commit" && closesMatch(change) ? async () => die() : undefined,
  committed: (_room, change) => dies === "before the answer" && closesMatch(change) && die(),
});
process.on("disconnect", () => process.exit());
process.send(server.url);
