import { expect, test } from "vitest";
import { timeSaid } from "./time.ts";

test("a message of another day has its date, and one of another year its year too", () => {
  const said = new Date(2031, 2, 27, 9, 5);
  const [today, tomorrow, nextYear] = [said, new Date(2031, 2, 28), new Date(2032, 2, 27)].map((now) =>
    timeSaid(said, now),
  );
  expect(today).toMatch(/9.05/);
  expect(today).not.toContain("27");
  expect(tomorrow).toContain("27");
  expect(tomorrow).not.toContain("2031");
  expect(nextYear).toContain("2031");
});
