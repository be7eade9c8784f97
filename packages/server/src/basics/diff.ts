import type { PatchOperation } from "@feverline/protocol/history";

type Fields = Record<string, unknown>;

/** About what an operation's own keys and path cost, in characters, besides its value. */
const OPERATION_COST = 50;

/**
 * A JSON Patch from one value to another. Unlike fast-json-patch's, it sees a card put on top of a pile as one
 * insertion and not as a change to every card below. The patch shares memory with `after`.
 */
export function diff(before: unknown, after: unknown): PatchOperation[] {
  const patch: PatchOperation[] = [];
  if (!equal(before, after)) describeChange(before, after, "", patch);
  return patch;
}

/** As JSON would have it: a field that is `undefined` is absent. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => equal(item, b[index]));
  }
  if (!isFields(a) || !isFields(b)) return false;
  for (const key in a) if (!equal(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function describeChange(before: unknown, after: unknown, path: string, patch: PatchOperation[]): void {
  const start = patch.length;
  if (Array.isArray(before) && Array.isArray(after)) describeItems(before, after, path, patch);
  else if (isFields(before) && isFields(after)) describeFields(before, after, path, patch);
  else patch.push({ op: "replace", path, value: after });

  const count = patch.length - start;
  if (count > 1 && path !== "" && fitsIn(after, (count - 1) * OPERATION_COST)) {
    patch.splice(start, count, { op: "replace", path, value: after });
  }
}

function fitsIn(value: unknown, characters: number): boolean {
  return roomLeft(value, characters) >= 0;
}

/** Stops as soon as the room is used up, so that asking of a large value is cheap. */
function roomLeft(value: unknown, room: number): number {
  if (typeof value === "string") return room - value.length - 3;
  if (typeof value !== "object" || value === null) return room - 4;
  let left = room - 2;
  for (const key in value) {
    left = roomLeft((value as Fields)[key], Array.isArray(value) ? left : left - key.length - 3);
    if (left < 0) break;
  }
  return left;
}

function describeFields(before: Fields, after: Fields, path: string, patch: PatchOperation[]): void {
  for (const key in before) {
    if (equal(before[key], after[key]) || before[key] === undefined) continue;
    if (after[key] === undefined) patch.push({ op: "remove", path: pathTo(path, key) });
    else describeChange(before[key], after[key], pathTo(path, key), patch);
  }
  for (const key in after) {
    if (before[key] !== undefined || after[key] === undefined) continue;
    patch.push({ op: "add", path: pathTo(path, key), value: after[key] });
  }
}

function describeItems(before: unknown[], after: unknown[], path: string, patch: PatchOperation[]): void {
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < shorter && equal(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  let head = 0;
  while (head < shorter - tail && equal(before[head], after[head])) head++;

  const paired = shorter - tail;
  for (let index = head; index < paired; index++) {
    if (!equal(before[index], after[index]))
      describeChange(before[index], after[index], `${path}/${index}`, patch);
  }
  for (let index = paired; index < before.length - tail; index++) {
    patch.push({ op: "remove", path: `${path}/${paired}` });
  }
  for (let index = paired; index < after.length - tail; index++) {
    patch.push({ op: "add", path: `${path}/${index}`, value: after[index] });
  }
}

function pathTo(path: string, key: string): string {
  return `${path}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
}
