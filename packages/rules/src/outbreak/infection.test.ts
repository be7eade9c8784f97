import { test } from "vitest";
import { QUIET_INFECTIONS, table } from "../testing/rapid-response.ts";

test.each([2, 2, 2, 3, 3, 4, 4].map((rate, epidemics) => [epidemics, rate]))(
  "R4: after %i epidemics, %i infection cards are revealed",
  (epidemics, rate) => {
    table({ epidemics })
      .do("end-turn")
      .expect({ infectionDiscard: QUIET_INFECTIONS.slice(0, rate) });
  },
);

test("R2, R26: each card adds a case of its city's own strain, whatever else is there", () => {
  table({ infectionDeck: ["kyiv", "accra", "cebu"], cases: { kyiv: { ember: 3, rime: 2 } } })
    .do("end-turn")
    .expect({
      cases: { kyiv: { ember: 3, rime: 3 }, accra: { ochre: 1 } },
      outbreaks: 0,
      infectionDeck: ["cebu"],
    });
});

test("R26: an empty deck is remade from the discard, with the card just revealed, only when a card is needed", () => {
  table({ infectionDeck: ["kyiv"] })
    .do("end-turn")
    .expect({ "cases.kyiv.rime": 2 });
  table({ infectionDeck: ["kyiv", "accra"] })
    .do("end-turn")
    .expect({ infectionDeck: [], infectionDiscard: ["kyiv", "accra"] });
});

test("R26: with no infection card at all, nothing is placed", () => {
  table({ playerDeck: ["epidemic", "suva"], infectionDeck: [] })
    .do("end-turn")
    .expect({ cases: {}, epidemics: 1, active: 1 });
});
