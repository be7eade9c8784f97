/**
 * xoshiro128**, after Blackman and Vigna. It is written out here because its state is part of every
 * stored game, and a seed must deal the same cards in every release.
 */
export type Rng = [number, number, number, number];

function avalanche(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

function hash(text: string, salt: number): number {
  let word = salt;
  for (let i = 0; i < text.length; i++) word = avalanche(word + text.charCodeAt(i)) ^ salt;
  return avalanche(word);
}

export function seedRng(seed: string): Rng {
  // The generator must not start at all zeros.
  return [
    hash(seed, 0x243f6a88),
    hash(seed, 0x13198a2e),
    hash(seed, 0x299f31d0),
    hash(seed, 0x452821e6) || 1,
  ];
}

function nextWord(rng: Rng): number {
  const a = rng[0];
  const b = rng[1];
  const c = rng[2] ^ a;
  const d = rng[3] ^ b;
  rng[0] = a ^ d;
  rng[1] = b ^ c;
  rng[2] = c ^ (b << 9);
  rng[3] = (d << 11) | (d >>> 21);
  const scaled = Math.imul(b, 5);
  return Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0;
}

/** The generator as it stood before its last `draws` numbers were taken. */
export function rewound(rng: Rng, draws: number): Rng {
  let [first, second, third, fourth] = rng;
  for (let i = 0; i < draws; i++) {
    const d = (fourth >>> 11) | (fourth << 21);
    const mixed = second ^ third;
    const b = mixed ^ (mixed << 9) ^ (mixed << 18) ^ (mixed << 27);
    first ^= d;
    third = second ^ b ^ first;
    second = b;
    fourth = d ^ b;
  }
  return [first, second, third, fourth];
}

/** As 32 hexadecimal digits. */
export function writeRng(rng: Rng): string {
  return rng.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/** `undefined` if the text is not what `writeRng` gives. */
export function readRng(text: string): Rng | undefined {
  if (!/^[\da-f]{32}$/.test(text) || /^0+$/.test(text)) return undefined;
  return [0, 8, 16, 24].map((at) => Number.parseInt(text.slice(at, at + 8), 16) | 0) as Rng;
}

/** From 0 up to, but not including, 1. */
export function randomFraction(rng: Rng): number {
  return nextWord(rng) / 2 ** 32;
}

/** From 0 to `count - 1`. For a deck of cards the bias is under one part in ten million. */
export function randomIndex(rng: Rng, count: number): number {
  return Math.floor(randomFraction(rng) * count);
}

export function pick<T>(rng: Rng, items: readonly T[]): T {
  if (items.length === 0) throw new RangeError("There is nothing to pick from");
  return items[randomIndex(rng, items.length)] as T;
}

/** Shuffles in place. */
export function shuffle<T>(rng: Rng, items: T[]): T[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = randomIndex(rng, i + 1);
    const held = items[i] as T;
    items[i] = items[j] as T;
    items[j] = held;
  }
  return items;
}
