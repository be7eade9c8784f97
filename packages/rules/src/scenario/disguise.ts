/**
 * The rules key plain objects by city id, where a name that every object inherits (`constructor`,
 * `__proto__`) would go astray. A file's own map may use one, so it is played under a suffix.
 * This suffix sorts before every other character, which keeps the order of ids (R28).
 */
const SUFFIX = "\u0000";

function renameAll(value: unknown, rename: (text: string) => string): unknown {
  if (typeof value === "string") return rename(value);
  if (Array.isArray(value)) return value.map((item) => renameAll(item, rename));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [rename(key), renameAll(item, rename)]),
  );
}

export function disguise<T>(json: T): T {
  return renameAll(json, (text) => (text in Object.prototype ? text + SUFFIX : text)) as T;
}

export function undisguise<T>(json: T): T {
  return renameAll(json, (text) => text.replaceAll(SUFFIX, "")) as T;
}
