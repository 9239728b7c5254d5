import { signal } from "@preact/signals";
import { muted, vibrations, volume } from "./preferences.ts";
import { perform, type Tune } from "./synth.ts";
import { TUNES } from "./tunes.ts";

export type Sound = keyof typeof TUNES;

const LEVELS = { low: 0.2, medium: 0.5, high: 1 };

/** True while a television plays this table's sounds. */
export const hushed = signal(false);
/** Whether the browser is letting this page make sound. */
export const audible = signal(false);

let output: GainNode | undefined;

/**
 * iOS lets audio start only inside a tap, and stops it whenever the screen locks. So every tap
 * starts it if it is not running. A television, which nobody taps, tries at once.
 */
export function wake(): void {
  if (muted.peek() || !globalThis.AudioContext) return;
  if (!output) {
    const created = new AudioContext();
    const note = (): void => {
      audible.value = created.state === "running";
    };
    created.addEventListener("statechange", note);
    note();
    output = new GainNode(created);
    output.connect(created.destination);
  }
  const audio = output.context;
  if (audio instanceof AudioContext && audio.state !== "running") audio.resume().catch(() => {});
}

for (const type of ["pointerup", "touchend", "click", "change", "keydown"]) {
  globalThis.addEventListener?.(type, wake, { capture: true, passive: true });
}

export function playSound(sound: Sound | Tune, semitonesUp = 0): void {
  // What is played into a stopped context would all come out together when it starts again.
  if (muted.peek() || hushed.peek() || output?.context.state !== "running") return;
  output.gain.value = LEVELS[volume.peek()];
  // A sound takes a while to build, and the picture that goes with it need not wait.
  setTimeout(perform, 0, typeof sound === "string" ? TUNES[sound] : sound, output, semitonesUp);
}

/** In milliseconds: on, off, on. */
const VIBRATIONS = { tap: [15], hit: [70], fanfare: [40, 60, 40, 60, 140] };

export type Vibration = keyof typeof VIBRATIONS;

export function vibrate(vibration: Vibration): void {
  if (vibrations.peek() && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(VIBRATIONS[vibration]);
  }
}
