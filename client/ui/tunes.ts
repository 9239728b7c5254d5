import { melody, type Stroke, type Tune } from "./synth.ts";

const stroke =
  (wave: Stroke["wave"]) =>
  (start: number, length: number, level: number, pitch: number, to = pitch, swell = 0): Stroke => ({
    wave,
    start,
    length,
    level,
    pitch,
    to,
    swell,
  });
const [noise, sine, triangle, saw] = [
  stroke("noise"),
  stroke("sine"),
  stroke("triangle"),
  stroke("sawtooth"),
];

/** Wood on wood. */
const knock = (start: number, level: number, pitch: number): Tune => [
  noise(start, 0.04, level, pitch * 4),
  triangle(start, 0.07, level * 0.5, pitch, pitch * 0.7),
];

/** The sounds that any game may use. A phone's speaker gives little under 200 Hz, so each has a part above. */
export const TUNES = {
  turn: melody("bell", 0.1, [16, 21]),
  good: melody("harp", 0.07, [12, 16, 19]),
  bad: melody("flute", 0.13, [2, -3]),
  /** A note that a game may raise, as the wand does. */
  note: melody("bell", 0.05, [4]),
  /** A pawn is put down. */
  move: knock(0, 0.7, 340),
  card: [noise(0, 0.13, 0.8, 1800, 5000, 0.04), noise(0.1, 0.05, 0.6, 900)],
  dice: [0, 0.11, 0.19, 0.29, 0.35, 0.4].flatMap((start, bounce) =>
    knock(start, 0.75 - bounce * 0.08, 520 + ((bounce * 170) % 300)),
  ),
  coin: [sine(0, 0.45, 0.2, 2350), sine(0.01, 0.35, 0.14, 3170), sine(0.16, 0.3, 0.16, 2480)],
  hit: [noise(0, 0.16, 0.9, 1400, 300), triangle(0, 0.2, 0.5, 260, 70)],
  /** A heavy blow, or a knock-out. */
  crash: [noise(0, 0.7, 1, 1100, 120), saw(0, 0.45, 0.3, 210, 40), noise(0.1, 0.3, 0.5, 2600, 600)],
  /** A blow that is parried, or a shot that is saved. */
  block: [noise(0, 0.05, 0.6, 3000), triangle(0, 0.3, 0.25, 880), sine(0, 0.25, 0.18, 1370)],
  heal: melody("flute", 0.07, [7, 12, 16, 19, 24]),
  spell: [
    sine(0, 0.4, 0.28, 500, 2100, 0.06),
    triangle(0.04, 0.4, 0.14, 760, 3100, 0.06),
    noise(0.1, 0.45, 0.3, 5000, 8000, 0.12),
  ],
  /** Dark magic. */
  curse: [saw(0, 0.6, 0.2, 420, 110, 0.08), saw(0, 0.6, 0.2, 445, 104, 0.08)],
  potion: [330, 460, 400, 620].map((pitch, bubble) =>
    sine(bubble * 0.09, 0.11, 0.42, pitch, pitch * 2, 0.015),
  ),
  /** A broom, a throw or a journey by magic. */
  whoosh: [noise(0, 0.45, 1, 450, 2200, 0.16)],
  whistle: [sine(0, 0.4, 0.17, 2700, 2800, 0.03), sine(0, 0.4, 0.15, 2735, 2835, 0.03)],
  cheer: [noise(0, 0.9, 0.9, 900, 1300, 0.25), ...melody("brass", 0.1, [7, 12, 16])],
  sparkle: melody("bell", 0.05, [24, 31, 28, 36]),
  /** A reaction. */
  pop: [sine(0, 0.1, 0.45, 420, 1100)],
  win: melody("harp", 0.13, [12, 16, 19, 24]),
  lose: melody("flute", 0.22, [7, 3, 0]),
} satisfies Record<string, Tune>;
