const LONG_DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "long", timeZone: "UTC" });

/** A daily deal's date is the server's, and reads the same in every time zone. */
export function dayName(day: string): string {
  return LONG_DAY.format(new Date(day));
}
