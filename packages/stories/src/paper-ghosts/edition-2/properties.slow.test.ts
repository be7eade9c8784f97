import { pick } from "@feverline/rules/engine/random";
import { paperGhosts } from "@feverline/rules/paper-ghosts/game";
import {
  expectPiecesConserved,
  RANDOM_WEIGHTS,
  scrambleGhosts,
} from "@feverline/rules/paper-ghosts/testing/conserved";
import { testProperties } from "@feverline/rules/testing/properties";
import { describe } from "vitest";
import { paperGhostsCampaign } from "../campaign.ts";
import { Inquirers } from "../testing/inquirers.ts";
import { mystery } from "./mystery.ts";

const { engine } = paperGhostsCampaign;

/** A late month with the wall still up, and with ghosts or their evidence close to headquarters. */
function crowdedRecord(month: number, finale: string) {
  const group = Object.assign(new Inquirers(), { preferred: [finale, "refuse", "nobody", "bigamist"] });
  const { record } = group.playUntil(month, () => true);
  for (const page of record.campaign.amendments) page.inForce ||= page.id === "the-wall";
  const near = ["gander", "winnipeg", "san-francisco", "mexico-city"];
  for (const [place, ghost] of record.marks.inquiry.ghosts.entries()) {
    const city = near[place];
    Object.assign(
      ghost,
      city ? { city, woke: month, fate: finale === "audit" ? "exposed" : "at-large" } : { fate: "retired" },
    );
  }
  // A cable is something that no prediction can know of.
  for (const id of ["two-keys", "whose-midnight"]) record.campaign.flags[`met:${id}`] = "yes";
  return record;
}

const RECORDS = [crowdedRecord(11, "farewell"), crowdedRecord(12, "audit"), crowdedRecord(12, "farewell")];
let games = 0;

describe("whole games of the second edition's November and two finales", () =>
  testProperties(
    {
      // A browser predicts without the story.
      engine: { ...engine, predict: paperGhosts.predict, preview: paperGhosts.preview },
      start: ({ seed, runners, hands }) =>
        engine.setup({ seed, runners, options: { record: RECORDS[games++ % RECORDS.length], hands } }).state,
      expectConserved: expectPiecesConserved,
      scramble(state, viewer, rng) {
        scrambleGhosts(state, viewer, rng);
        state.authors = [pick(rng, mystery.suspects.slice(0, 4)).id, pick(rng, mystery.suspects.slice(4)).id];
      },
      weights: {
        ...RANDOM_WEIGHTS,
        "call-on": 5,
        dig: 20,
        carry: 10,
        "see-off": 20,
        "send-pin": 2,
        mislead: 0.3,
      },
      mustReach: ["tunnel-dug", "pin-reported", "ghost-settled", "token-moved", "incident"],
    },
    3,
  ));
