export interface Note {
  hertz: number;
  /** The pitch slides to this. */
  toHertz?: number;
  seconds: number;
  delaySeconds?: number;
  wave?: OscillatorType;
  loudness?: number;
}

function run(pitches: readonly number[], gapSeconds: number, seconds: number): Note[] {
  return pitches.map((hertz, index) => ({
    hertz,
    seconds,
    delaySeconds: index * gapSeconds,
    wave: "triangle",
  }));
}

/** Good news rises through D major; bad news falls. */
export const SOUNDS = {
  move: [{ hertz: 330, toHertz: 220, seconds: 0.09, wave: "triangle" }],
  flight: [{ hertz: 220, toHertz: 660, seconds: 0.4, loudness: 0.6 }],
  card: [{ hertz: 1500, toHertz: 500, seconds: 0.05, wave: "triangle", loudness: 0.5 }],
  treat: run([587, 880], 0.06, 0.2),
  build: run([147, 147, 294], 0.1, 0.12),
  event: run([740, 988, 1175], 0.05, 0.3),
  shield: [{ hertz: 1175, seconds: 0.4, loudness: 0.5 }],
  infect: [{ hertz: 196, toHertz: 147, seconds: 0.22, wave: "triangle" }],
  outbreak: [
    { hertz: 130, toHertz: 45, seconds: 0.6, loudness: 2 },
    { hertz: 185, toHertz: 92, seconds: 0.35, wave: "sawtooth", loudness: 0.35 },
  ],
  epidemic: [...run([311, 220, 311, 220], 0.22, 0.4), { hertz: 73, seconds: 1.4, loudness: 1.6 }],
  cure: run([587, 740, 880, 1175], 0.09, 0.7),
  stamp: [
    { hertz: 150, toHertz: 50, seconds: 0.16, loudness: 2 },
    { hertz: 900, toHertz: 200, seconds: 0.04, wave: "square", loudness: 0.3 },
  ],
  scratch: [0.45, 0.65, 0.85, 1.05, 1.25].map(
    (delaySeconds): Note => ({
      hertz: 2600,
      toHertz: 1100,
      seconds: 0.1,
      delaySeconds,
      wave: "sawtooth",
      loudness: 0.15,
    }),
  ),
  unseal: [
    { hertz: 1900, toHertz: 400, seconds: 0.07, delaySeconds: 0.75, wave: "square", loudness: 0.3 },
    ...[440, 587, 740].map((hertz, step) => ({ hertz, seconds: 0.6, delaySeconds: 1.35 + step * 0.11 })),
  ],
  undo: run([440, 370], 0.05, 0.1),
  refused: run([165, 156], 0.09, 0.1),
  turn: run([440, 587], 0.13, 0.5),
  ping: [{ hertz: 1319, seconds: 0.35, loudness: 0.6 }],
  chat: [{ hertz: 740, toHertz: 880, seconds: 0.1, loudness: 0.5 }],
  won: run([294, 370, 440, 587, 440, 587, 740, 880], 0.13, 1.1),
  lost: run([294, 262, 233, 220, 147], 0.3, 1.2),
} satisfies Record<string, Note[]>;

export type SoundName = keyof typeof SOUNDS;
