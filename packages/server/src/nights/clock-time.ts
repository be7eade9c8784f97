import { type CalendarDateTime, parseDateTime, toCalendarDateTime, toZoned } from "@internationalized/date";
import { problem } from "../basics/problems.ts";

function parseClock(time: string): CalendarDateTime {
  try {
    return parseDateTime(time);
  } catch {
    throw problem("malformed", "There is no such date, or no such time of day.");
  }
}

/** When the clocks of a zone show a time. If they show it twice this is the first, as it is in RFC 5545. */
export function instantOf(time: string, zone: string): { instant: Date; repeated: boolean } {
  const shown = parseClock(time);
  const first = toZoned(shown, zone, "earlier");
  if (toCalendarDateTime(first).compare(shown) !== 0) {
    throw problem(
      "malformed",
      `The clocks in ${zone} go forward then, and skip ${time.slice(-5)}. Choose an earlier or a later time.`,
    );
  }
  return { instant: first.toDate(), repeated: first.compare(toZoned(shown, zone, "later")) !== 0 };
}
