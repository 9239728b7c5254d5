import { type Heading, isHeading, runsOf } from "#shared/games/spell-master/wand/gesture.ts";
import { deskWords } from "../words/desk.ts";

/** As on a numeric keypad, row by row. */
export const COMPASS: Heading[] = [7, 8, 9, 4, 6, 1, 2, 3];

export const headings = deskWords.of("headings");
const gestureIs = deskWords.of("gestureIs");

export function describeGesture(gesture: string): string {
  const runs = runsOf(gesture).map(
    ({ heading, steps }) => headings.value[heading] + (steps > 1 ? ` × ${steps}` : ""),
  );
  return gestureIs.value(runs.join(", "));
}

/** How far each arrow key moves from the 5 of a keypad. Two together make a diagonal. */
const ARROWS: Record<string, number> = { ArrowUp: 3, ArrowDown: -3, ArrowLeft: -1, ArrowRight: 1 };

export const isArrow = (code: string): boolean => code in ARROWS;

export function headingOfArrows(codes: Iterable<string>): Heading | null {
  const key = [...codes].reduce((sum, code) => sum + (ARROWS[code] ?? 0), 5);
  return isHeading(key) ? key : null;
}

/** By the key's place, so that it needs neither Num Lock nor, on a French keyboard, Shift. */
export function headingOfDigit(code: string): Heading | null {
  const key = Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]);
  return isHeading(key) ? key : null;
}
