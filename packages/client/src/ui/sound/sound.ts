import { preference } from "../preferences/preference.ts";
import { type Note, SOUNDS, type SoundName } from "./sounds.ts";

export const sound = preference("sound", ["off", "on"]);

const VOLUME = 0.16;
const ATTACK_SECONDS = 0.008;
const SILENCE = 0.0001;

let audio: AudioContext | undefined;

/** Does nothing unless the player has switched sound on. */
export function playSound(name: SoundName): void {
  if (sound.get() === "off") return;
  // Before the first gesture a browser holds notes back, and would then play them all at once.
  if (navigator.userActivation && !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") void audio.resume();
  for (const note of SOUNDS[name]) playNote(audio, note);
}

function playNote(context: AudioContext, note: Note): void {
  const start = context.currentTime + (note.delaySeconds ?? 0);
  const end = start + note.seconds;
  const voice = new OscillatorNode(context, { type: note.wave ?? "sine" });
  voice.frequency.setValueAtTime(note.hertz, start);
  voice.frequency.exponentialRampToValueAtTime(note.toHertz ?? note.hertz, end);
  const envelope = new GainNode(context, { gain: SILENCE });
  envelope.gain.setValueAtTime(SILENCE, start);
  envelope.gain.exponentialRampToValueAtTime(VOLUME * (note.loudness ?? 1), start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  voice.connect(envelope).connect(context.destination);
  voice.start(start);
  voice.stop(end);
}
