import { type Problem, ProblemError } from "@feverline/protocol/errors";
import { Games } from "../matches/games.ts";
import { type ReadCampaign, readCampaign } from "./campaign-file.ts";
import { unseal } from "./envelope.ts";
import { badFile } from "./files.ts";

/** An error loses its code on the way out of a thread. */
export type Reading = { campaign: ReadCampaign } | { refusal: Problem };

/** Many times what a whole year has. Each can cost kilobytes of memory to find fault with. */
const MOST_PARTS = 100_000;

const games = new Games();

export function readUpload(file: string): Reading {
  try {
    if (file.split(/[{[,]/, MOST_PARTS).length === MOST_PARTS)
      throw badFile("The file has too many parts to be a campaign.");
    const { feverline, content } = unseal(file);
    if (feverline !== "campaign") throw badFile("This is a single game, which only an operator can import.");
    return { campaign: readCampaign(games, content) };
  } catch (error) {
    if (error instanceof ProblemError) return { refusal: { code: error.code, message: error.message } };
    throw error;
  }
}
