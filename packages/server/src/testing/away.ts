import { expect } from "vitest";
import type { RunningServer } from "../start.ts";
import type { Connection, Visitor } from "./visitor.ts";

export const PATIENT = { timeout: 60_000 };

export function refused(request: Promise<unknown>, code: string): Promise<void> {
  return expect(request).rejects.toMatchObject({ code });
}

/** Closes someone's sockets, and waits until another's socket has been told that they have gone. */
export async function vanish(person: Visitor, witness: Connection): Promise<void> {
  const isHere = (): boolean => ((witness.heard("presence").at(-1) ?? []) as string[]).includes(person.id);
  await witness.until(isHere);
  person.leave();
  await witness.until(() => !isHere());
}

export async function lastSeen({ services }: RunningServer, person: Visitor, daysAgo: number): Promise<void> {
  const seen_at = new Date(Date.now() - daysAgo * 24 * 60 * 60_000);
  await services.db.updateTable("members").set({ seen_at }).where("person_id", "=", person.id).execute();
}
