/** Settles as `work` does, or rejects with what `giveUp` returns once `limitMs` has passed. */
export function within<T>(limitMs: number, work: Promise<T>, giveUp: () => Error): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(giveUp()), limitMs);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
