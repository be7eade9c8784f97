import { test } from "vitest";
import { table } from "../../testing/rapid-response.ts";

test("R40: the Rigger builds without a card, and keeps the city's card", () => {
  table({ seats: [{ character: "rigger", city: "kyiv", hand: ["kyiv"] }, {}] })
    .do("build-lab")
    .expect({ labs: ["atlanta", "kyiv"], "seats.0.hand": ["kyiv"], actionsLeft: 3 });
});

test("R40: once a turn, a supply run goes from a lab to anywhere for any city card", () => {
  table({
    seats: [{ character: "rigger", hand: ["kyiv", "accra", "curfew"] }, {}],
    labs: ["atlanta", "luanda"],
  })
    .refuses("not-a-city-card", "supply-run", { to: "luanda", card: "curfew" })
    .do("supply-run", { to: "luanda", card: "kyiv" })
    .expect({ "seats.0.city": "luanda", playerDiscard: ["kyiv"] })
    .refuses("once-a-turn", "supply-run", { to: "dublin", card: "accra" })
    .do("end-turn")
    .do("end-turn")
    .do("supply-run", { to: "dublin", card: "accra" });
  table({ seats: [{ character: "rigger", hand: ["kyiv"] }, {}], labs: [] }).refuses("no-lab", "supply-run", {
    to: "suva",
    card: "kyiv",
  });
});
