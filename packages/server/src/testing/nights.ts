import type { Visitor } from "./visitor.ts";

/** What a clock in UTC shows so many hours from now. */
export function inHours(hours: number): string {
  return new Date(Date.now() + hours * 60 * 60_000).toISOString().slice(0, 16);
}

export async function propose(person: Visitor, campaignId: string, hours: number, note?: string) {
  const { timeId } = await person.api("proposeTime", { campaignId, time: inHours(hours), zone: "UTC", note });
  return { campaignId, timeId };
}
