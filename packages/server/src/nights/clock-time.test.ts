import { expect, test } from "vitest";
import { instantOf } from "./clock-time.ts";

test.each([
  ["2031-03-29T20:00", "Europe/London", "2031-03-29T20:00"],
  ["2031-03-30T00:59", "Europe/London", "2031-03-30T00:59"],
  ["2031-03-30T02:00", "Europe/London", "2031-03-30T01:00"],
  ["2031-10-26T02:00", "Europe/London", "2031-10-26T02:00"],
  ["2031-03-09T19:00", "America/New_York", "2031-03-09T23:00"],
  ["2031-06-01T00:10", "Asia/Kathmandu", "2031-05-31T18:25"],
])("%s in %s is %s in UTC", (time, zone, utc) => {
  expect(instantOf(time, zone)).toEqual({ instant: new Date(`${utc}Z`), repeated: false });
});

test.each([
  ["2031-03-30T01:00", "Europe/London"],
  ["2031-03-09T02:30", "America/New_York"],
  ["2031-10-05T02:15", "Australia/Lord_Howe"],
])("%s is skipped in %s, and is refused", (time, zone) => {
  expect(() => instantOf(time, zone)).toThrow(
    `The clocks in ${zone} go forward then, and skip ${time.slice(-5)}.`,
  );
});

test.each([
  ["2031-10-26T01:30", "Europe/London", "2031-10-26T00:30"],
  ["2031-11-02T01:00", "America/New_York", "2031-11-02T05:00"],
  ["2031-04-06T01:45", "Australia/Lord_Howe", "2031-04-05T14:45"],
])("%s comes twice in %s, and means the first", (time, zone, utc) => {
  expect(instantOf(time, zone)).toEqual({ instant: new Date(`${utc}Z`), repeated: true });
});

test.each([
  "2031-02-29T19:00",
  "2031-13-01T19:00",
  "2031-00-00T19:00",
  "2031-01-01T24:00",
  "2031-01-01T19:60",
])("%s is on no calendar", (time) => expect(() => instantOf(time, "UTC")).toThrow("There is no such date"));
