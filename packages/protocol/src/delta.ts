import type { PatchOperation } from "./history.ts";

/** One operation on a view: its path, with `=` (replace), `+` (add) or `-` (remove) for the first slash. */
export type Change = [markedPath: string, value?: unknown];

export function toChange(operation: PatchOperation): Change {
  const path = operation.path.slice(1);
  if (operation.op === "remove") return [`-${path}`];
  return [(operation.op === "add" ? "+" : "=") + path, operation.value];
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
    { op: "replace", path: "/G/events", value: events },
    { op: "replace", path: "/_stateID", value: stateID },
  ];
}
