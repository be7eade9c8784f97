/** Removes the item in place, and says whether it was there. */
export function remove<T>(items: T[], item: T): boolean {
  const index = items.indexOf(item);
  if (index < 0) return false;
  for (let i = index + 1; i < items.length; i++) items[i - 1] = items[i] as T;
  items.pop();
  return true;
}

/** As `unshift`, which calls into V8's runtime and takes several times as long on a pile of cards. */
export function putOnTop<T>(items: T[], item: T): void {
  items.push(item);
  for (let i = items.length - 1; i > 0; i--) items[i] = items[i - 1] as T;
  items[0] = item;
}

/** A record that will be keyed by city. */
export function emptyRecord<T>(): Record<string, T> {
  // From `{}`, V8 would make a new hidden class for each order in which the keys happen to arrive.
  return Object.setPrototypeOf(Object.create(null), Object.prototype);
}

export function allDifferent(items: readonly unknown[]): boolean {
  return items.every((item, index) => items.indexOf(item) === index);
}

/** Every way to choose `count` of the items, each in the items' order. */
export function combinations<T>(items: readonly T[], count: number): T[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) =>
    items.length - index < count
      ? []
      : combinations(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
  );
}
