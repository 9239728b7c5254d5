import { muted } from "./preferences.ts";

/** Each sound is a few notes: a wave, the length of a note in seconds, and pitches in hertz. */
const TUNES = {
  turn: ["sine", 0.11, 660, 880],
  move: ["triangle", 0.05, 330],
  card: ["triangle", 0.04, 520, 390],
  dice: ["square", 0.03, 240, 320, 200, 280],
  hit: ["sawtooth", 0.06, 160, 90],
  good: ["sine", 0.08, 523, 659, 784],
  bad: ["triangle", 0.12, 294, 220],
  win: ["triangle", 0.14, 523, 659, 784, 1047],
  lose: ["triangle", 0.2, 392, 330, 262],
} as const;

export type Sound = keyof typeof TUNES;

const VOLUME = 0.08;
let audio: AudioContext | undefined;

export function playSound(sound: Sound, semitonesUp = 0): void {
  // A browser allows no sound before the first tap.
  if (muted.peek() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const [type, length, ...pitches] = TUNES[sound];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * length;
    const note = new OscillatorNode(audio, { type, frequency, detune: 100 * semitonesUp });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(VOLUME, start);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length * 2);
    note.connect(envelope).connect(audio.destination);
    note.start(start);
    note.stop(start + length * 2);
  }
}

/** In milliseconds: on, off, on. */
const VIBRATIONS = { tap: [15], hit: [70], fanfare: [40, 60, 40, 60, 140] };

export type Vibration = keyof typeof VIBRATIONS;

export function vibrate(vibration: Vibration): void {
  if (!muted.peek() && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(VIBRATIONS[vibration]);
  }
}
