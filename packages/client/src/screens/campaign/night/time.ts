const HOUR_MS = 60 * 60_000;
/** How far a zone's clocks may go back. */
const SHIFTS_MS = [-1, -0.5, 0.5, 1].map((hours) => hours * HOUR_MS);

export function ownZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** In this browser's time zone, which is named only if its clocks show that time twice. */
export function nightTime(at: string, length: "long" | "short" = "long"): string {
  const said = (shiftMs: number, timeZoneName?: "short"): string =>
    new Date(Date.parse(at) + shiftMs).toLocaleString(undefined, {
      weekday: length,
      day: "numeric",
      month: length,
      hour: "numeric",
      minute: "2-digit",
      timeZoneName,
    });
  const plain = said(0);
  return SHIFTS_MS.some((shiftMs) => said(shiftMs) === plain) ? said(0, "short") : plain;
}
