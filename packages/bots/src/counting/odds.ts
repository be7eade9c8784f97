/** For each `r` below `length`: the chance that fewer than `r` of the `cards` come, if each comes by `chance`. */
export function chancesOfFewer(cards: number, chance: number, length: number): number[] {
  const comes = Math.min(chance, 0.999);
  const fewer = [0];
  let exactly = 1;
  for (let card = 0; card < cards; card++) exactly *= 1 - comes;
  let total = 0;
  for (let count = 0; count < length - 1; count++) {
    total += exactly;
    fewer.push(total);
    exactly *= (Math.max(0, cards - count) / (count + 1)) * (comes / (1 - comes));
  }
  return fewer;
}
