import { test } from "vitest";
import { RIME, table } from "../../testing/rapid-response.ts";

test("R43: the Sequencer cures with exactly four cards, and nobody else does", () => {
  const cards = RIME.slice(0, 4);
  table({ seats: [{ character: "sequencer", hand: RIME.slice(0, 5) }, {}] })
    .refuses("too-many-cards", "cure", { cards: RIME.slice(0, 5) })
    .refuses("too-few-cards", "cure", { cards: cards.slice(1) })
    .do("cure", { cards })
    .expect({ "cures.rime": "eradicated", "seats.0.hand": ["tbilisi"] });
  table({ seats: [{ hand: cards }, { character: "sequencer" }] }).refuses("too-few-cards", "cure", { cards });
});
