import { expect, test } from "vitest";
import { RIME } from "../../testing/rapid-response.ts";
import { seated, table } from "../testing/table.ts";

test("the first two cities infected have clinics, where cures can be found", () => {
  const cards = RIME.slice(0, 5);
  const position = { seats: seated("accra", ...cards), infectionDiscard: ["accra", "dakar", "recife"] };
  const game = table(position, { amendments: ["clinics", "night-school"] });
  expect(game.state.pieces.clinic).toEqual(["dakar", "recife"]);
  game.refuses("no-lab", "cure", { cards }).do("drive", { to: "dakar" }).do("cure", { cards });
});
