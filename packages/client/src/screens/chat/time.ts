const CLOCK: Intl.DateTimeFormatOptions = { hour: "numeric", minute: "2-digit" };
const TODAY = new Intl.DateTimeFormat(undefined, CLOCK);
const THIS_YEAR = new Intl.DateTimeFormat(undefined, { ...CLOCK, day: "numeric", month: "short" });
const LONG_AGO = new Intl.DateTimeFormat(undefined, {
  ...CLOCK,
  day: "numeric",
  month: "short",
  year: "numeric",
});

/** With as much of its date as differs from today's. */
export function timeSaid(at: Date, now = new Date()): string {
  if (at.toDateString() === now.toDateString()) return TODAY.format(at);
  return (at.getFullYear() === now.getFullYear() ? THIS_YEAR : LONG_AGO).format(at);
}
