import { test } from "vitest";
import { table } from "../testing/table.ts";

test("the team has four favours in a game, each good for an action", () => {
  const game = table({ actionsLeft: 0 }, { amendments: ["favours"] });
  game.do("call-favour").do("call-favour").do("call-favour").expect({ actionsLeft: 3 });
  game.do("end-turn").do("call-favour").refuses("no-favours", "call-favour").expect({ actionsLeft: 5 });
});
