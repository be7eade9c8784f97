import { createHash } from "node:crypto";
import { readRng } from "@feverline/rules/engine/random";
import { problem } from "../basics/problems.ts";
import type { DealtGame } from "../matches/same-deal.ts";

/** A change to the layout, or to what a deal gives, takes the next number and leaves this one readable. */
const FORMAT = 1;
/** A code has each one's place in this list, so it is never reordered. */
const CHARACTERS = ["archivist", "clinician", "controller", "courier", "rigger", "sequencer", "warden"];
/** The format; the epidemics, the hands and a digit for each seat; the deal; a checksum of all that. */
const LAYOUT = /^(1-([456])([op])([0-6]{2,4})-([\da-f]{32}))-([\da-f]{6})$/;
const WHOLE_END = /-[\da-f]{32}-[\da-f]{6}/;

function checksum(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 6);
}

/** The end of a deal's link. It holds the whole deal, so it works on any server. */
export function writeCode({ deal, epidemics, hands, characters }: DealtGame): string {
  const seats = characters.map((character) => CHARACTERS.indexOf(character)).join("");
  const body = `${FORMAT}-${epidemics}${hands[0]}${seats}-${deal}`;
  return `${body}-${checksum(body)}`;
}

export function readCode(text: string): DealtGame {
  // A link at the end of a sentence is often copied with its full stop.
  const code = text.toLowerCase().replace(/[.,;:!)\s]+$/, "");
  if (Number(/^(\d+)-/.exec(code)?.[1]) > FORMAT) {
    throw problem(
      "malformed",
      "This link was made by a newer Feverline. This server has to be upgraded to play it.",
    );
  }
  if (/^(1(-[\da-fop-]*)?)?$/.test(code) && !WHOLE_END.test(code)) {
    throw problem("malformed", "This link has been cut short. Ask for it again, and copy all of it.");
  }
  const [, body = "", epidemics, hands, seats = "", deal = "", sum] = LAYOUT.exec(code) ?? [];
  if (sum !== checksum(body) || !readRng(deal) || new Set(seats).size < seats.length) {
    throw problem("malformed", "This is not a deal's link, or it has been changed. Ask for it again.");
  }
  return {
    deal,
    epidemics: Number(epidemics) as DealtGame["epidemics"],
    hands: hands === "o" ? "open" : "private",
    characters: [...seats].map((digit) => CHARACTERS[Number(digit)] ?? ""),
  };
}
