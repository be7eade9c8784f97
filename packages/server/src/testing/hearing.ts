import { expect } from "vitest";
import type { PushMessage } from "../notices/push.ts";
import type { RunningServer } from "../start.ts";
import { PATIENT } from "./away.ts";
import { pushKeys } from "./push-keys.ts";
import type { Receiver } from "./receiver.ts";
import type { Visitor } from "./visitor.ts";

export function outbox({ services }: Pick<RunningServer, "services">) {
  return services.db.selectFrom("notices").selectAll().execute();
}

/** Resolves once every notice has been sent or dropped. */
export function drained(node: RunningServer): Promise<void> {
  return expect.poll(() => outbox(node), PATIENT).toEqual([]);
}

/** Subscribes someone's browser to Web Push, and gives a way to read what it has been sent. */
export async function device(person: Visitor, receiver: Receiver): Promise<() => PushMessage[]> {
  const { keys, open } = pushKeys();
  await person.api("subscribePush", { endpoint: `${receiver.url}/${person.id}`, ...keys });
  return () =>
    receiver.received
      .filter(({ path }) => path.endsWith(person.id))
      .map(({ body }) => JSON.parse(open(body)));
}

/** What the receiver has been sent as a group's chat. */
export function chatOf(receiver: Receiver): string[] {
  return receiver.received.filter(({ path }) => path === "/hook").map(({ body }) => String(body));
}
