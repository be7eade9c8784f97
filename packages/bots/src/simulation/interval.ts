const Z_95 = 1.959964;

/** Wilson's 95% interval for a rate. Unlike the normal one, it holds at no wins and at no losses. */
export function confidenceInterval(wins: number, games: number): [low: number, high: number] {
  const rate = wins / games;
  const spread = Z_95 ** 2 / games;
  const centre = (rate + spread / 2) / (1 + spread);
  const half = Math.sqrt(spread * rate * (1 - rate) + spread ** 2 / 4) / (1 + spread);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}
