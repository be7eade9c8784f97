import type { PatchOperation } from "./history.ts";

/** One operation on a view: its path, with `=` (replace), `+` (add) or `-` (remove) for the first slash. */
export type Change = [markedPath: string, value?: unknown];

export function toChange(operation: PatchOperation): Change {
  const path = operation.path.slice(1);
  if (operation.op === "remove") return [`-${path}`];
  return [(operation.op === "add" ? "+" : "=") + path, operation.value];
}

/** The commonest events, which a `delta` sends as their type and then these fields' values. */
export const PACKED_EVENTS: ReadonlyMap<string, readonly string[]> = new Map([
  ["moved", ["how", "by", "pawn", "from", "to"]],
  ["cases-placed", ["city", "strain", "count", "total"]],
  ["cases-removed", ["city", "strain", "count", "seat", "cause"]],
  ["infection-card", ["city", "from"]],
  ["cards-drawn", ["seat", "count", "cards"]],
  ["cards-discarded", ["seat", "cards", "forced"]],
  ["turn-started", ["seat", "turn"]],
  ["actions-ended", ["seat"]],
]);

/** An event with any other field stays whole, so the rules can add one without losing it here. */
export function packEvent<E extends { type: string }>(event: E): E | unknown[] {
  const fields = PACKED_EVENTS.get(event.type);
  if (!fields || Object.keys(event).length !== fields.length + 1) return event;
  const values = fields.map((field) => event[field as keyof E]);
  return values.includes(undefined as E[keyof E]) ? event : [event.type, ...values];
}

function unpackEvent(event: unknown): unknown {
  if (!Array.isArray(event)) return event;
  const [type, ...values] = event;
  const fields = PACKED_EVENTS.get(type) ?? [];
  return { type, ...Object.fromEntries(fields.map((field, index) => [field, values[index]])) };
}

/** The `patch` that a `delta` stands for. */
export function toPatch(stateID: number, changes: readonly Change[], events: unknown[]): PatchOperation[] {
  const ofView = changes.map(([markedPath, value]): PatchOperation => {
    const path = `/G/view/${markedPath.slice(1)}`;
    if (markedPath.startsWith("-")) return { op: "remove", path };
    return { op: markedPath.startsWith("+") ? "add" : "replace", path, value };
  });
  return [
    ...ofView,
    { op: "replace", path: "/G/events", value: events.map(unpackEvent) },
    { op: "replace", path: "/_stateID", value: stateID },
  ];
}
