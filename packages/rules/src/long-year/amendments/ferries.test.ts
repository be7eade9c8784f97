import { test } from "vitest";
import { seated, table } from "../testing/table.ts";

test("a ferry joins any two piers, whatever their panic", () => {
  table({ seats: seated("lisbon"), panic: { singapore: 5 } }, { amendments: ["ferries"] })
    .refuses("no-pier", "ferry", { to: "sydney" })
    .do("ferry", { to: "singapore" })
    .expect({ "seats.0.city": "singapore", actionsLeft: 3 });
});
