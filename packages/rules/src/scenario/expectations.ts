const ORDERED = new Set(["playerDeck", "infectionDeck", "threatDeck"]);

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function field(value: unknown, name: string): unknown {
  return isRecord(value) && Object.hasOwn(value, name) ? value[name] : undefined;
}

/** An id may itself hold dots, so a step of the path is as many parts as it takes to find something. */
function valueAt(value: unknown, parts: readonly string[]): unknown {
  if (parts.length === 0 || value === undefined) return value;
  for (let length = 1; length <= parts.length; length++) {
    const found = valueAt(field(value, parts.slice(0, length).join(".")), parts.slice(length));
    if (found !== undefined) return found;
  }
  return undefined;
}

function sameItems(actual: readonly unknown[], expected: readonly unknown[], ordered: boolean): boolean {
  if (actual.length !== expected.length) return false;
  if (ordered) return expected.every((item, index) => same(actual[index], item));
  const unmatched = [...actual];
  return expected.every((item) => {
    const index = unmatched.findIndex((other) => same(other, item));
    if (index >= 0) unmatched.splice(index, 1);
    return index >= 0;
  });
}

function same(actual: unknown, expected: unknown, ordered = false): boolean {
  if (Array.isArray(actual) || Array.isArray(expected)) {
    return Array.isArray(actual) && Array.isArray(expected) && sameItems(actual, expected, ordered);
  }
  if (isRecord(expected) && (actual === undefined || isRecord(actual))) {
    const names = [...Object.keys(expected), ...Object.keys(actual ?? {})];
    return names.every((name) => same(field(actual, name), field(expected, name)));
  }
  if (actual === undefined) return expected === 0 || expected === null;
  if (expected === undefined) return actual === 0 || actual === null;
  return actual === expected;
}

/** A sentence for each expectation that the outcome does not meet. */
export function unmetExpectations(outcome: object, expectations: Record<string, unknown> = {}): string[] {
  return Object.entries(expectations).flatMap(([path, expected]) => {
    const actual = valueAt(outcome, path.split("."));
    if (same(actual, expected, ORDERED.has(path))) return [];
    return `${path}: expected ${JSON.stringify(expected)}, found ${JSON.stringify(actual) ?? "nothing"}`;
  });
}
