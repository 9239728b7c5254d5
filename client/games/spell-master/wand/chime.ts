import { playSound } from "#client/ui/sound.ts";
import { distance, type Point } from "#shared/games/spell-master/wand/stroke.ts";
import { PAD_SIZE } from "./ink.ts";

/** A pentatonic scale in semitones, in which no two notes clash. */
const SCALE = [12, 14, 16, 19, 21, 24, 26, 28, 31];
const NOTE_GAP = 10;
const NOTE_MS = 70;

let last = { x: 0, y: 0, time: 0 };

/** The wand sings as it moves, higher towards the top of the pad: each gesture has its tune. */
export function chime(point: Point): void {
  const time = performance.now();
  if (time - last.time < NOTE_MS || distance(last, point) < NOTE_GAP) return;
  last = { ...point, time };
  const note = SCALE[Math.floor((1 - point.y / PAD_SIZE) * SCALE.length)];
  if (note !== undefined) playSound("note", note);
}
