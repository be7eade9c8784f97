import { test } from "vitest";
import { RIME } from "../testing/rapid-response.ts";
import { EPIDEMIC_NEXT, seated, table } from "./testing/table.ts";

const cards = RIME.slice(0, 5);
const cases = { dakar: { rime: 3 } };
const weak = (...rime: string[]) => ({ weaknesses: { rime } });

test("L17: a familiar strain is cured for no action, on anyone's turn, and still at a lab", () => {
  table({ cases, seats: [{}, { hand: cards }] }, weak("familiar"))
    .do("cure-at-once", { seat: 1, cards })
    .expect({ "cures.rime": "cured", actionsLeft: 4 });
  table({ seats: seated("dakar", ...cards) }, weak("familiar")).refuses("no-lab", "cure-at-once", { cards });
  table({ seats: seated("atlanta", ...cards) }, weak("frail")).refuses("no-weakness", "cure-at-once", {
    cards,
  });
});

test("L17: a familiar strain is cured in any window but the one inside an epidemic", () => {
  const seats = [{ hand: ["ring-vaccination"] }, { hand: cards }];
  table({ cases, seats, playerDeck: EPIDEMIC_NEXT, windows: "manual" }, weak("familiar"))
    .do("end-turn")
    .refuses("wrong-window", "cure-at-once", { seat: 1, cards })
    .do("continue")
    .expect({ "waitingFor.window": "before-infection" })
    .do("cure-at-once", { seat: 1, cards })
    .expect({ "cures.rime": "cured" });
});

test("L17: an unfussy strain needs no lab, and a simple one a card fewer", () => {
  table({ cases, seats: seated("dakar", ...cards) }, weak("unfussy", "simple"))
    .refuses("too-many-cards", "cure", { cards })
    .do("cure", { cards: cards.slice(1) })
    .expect({ "cures.rime": "cured" });
});

test("L17: treating a frail strain removes one more case", () => {
  table({ cases, seats: seated("dakar") }, weak("frail"))
    .do("treat", { strain: "rime" })
    .expect({ "cases.dakar.rime": 1 });
});
