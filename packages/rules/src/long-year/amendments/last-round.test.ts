import { expect, test } from "vitest";
import { secondTable } from "../testing/table.ts";

const objectives = () => [{ id: "home", title: "", text: "", goal: { kind: "reunion" }, status: "open" }];

test("L36: each character calls at their own home, and then all meet at the team's", () => {
  const seats = [
    { city: "naples", character: "courier" },
    { city: "naples", character: "warden" },
  ];
  const game = secondTable(
    { seats },
    { amendments: ["last-round"], objectives: objectives(), traces: { home: "naples" } },
  );
  expect(game.do("end-turn").do("end-turn").state).toMatchObject({
    pieces: { hearth: ["la-paz"] },
    result: null,
  });
  const withSubstitute = [seats[0], { city: "naples", character: null }];
  const short = secondTable(
    { seats: withSubstitute },
    { amendments: ["last-round"], objectives: objectives(), traces: { home: "naples" } },
  );
  expect(short.do("end-turn").state.result?.outcome).toBe("won");
});
