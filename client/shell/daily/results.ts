import { readStored, writeStored } from "#client/net/storage.ts";
import { isRecord } from "#shared/engine/json.ts";
import type { Day } from "./calendar.ts";

/** Both figures only grow, so two devices' results merge by taking the greater of each. */
export interface Result {
  /** Those in which a move was made, up to the first win. */
  tries: number;
  /** 0 until it is won. */
  stars: number;
}

const NAME = "daily";
export const MOST_STARS = 3;
/** After this many tries a win is worth one star, with or without help. */
export const UNAIDED_TRIES = 3;

/** What storage would not take. It lasts as long as the page. */
const unsaved: Record<Day, Result> = {};

function stored(): Record<Day, unknown> {
  const all = readStored(NAME);
  return isRecord(all) ? all : {};
}

const counted = (figure: unknown): number =>
  Number.isSafeInteger(figure) ? Math.max(0, Number(figure)) : 0;

export function resultOn(day: Day): Result {
  const result = unsaved[day] ?? stored()[day];
  const { tries, stars } = isRecord(result) ? result : {};
  return { tries: counted(tries), stars: Math.min(MOST_STARS, counted(stars)) };
}

export function everyResult(): Result[] {
  return Object.keys({ ...stored(), ...unsaved }).map(resultOn);
}

function starsFor(attempt: number): number {
  if (attempt === 1) return MOST_STARS;
  return attempt <= UNAIDED_TRIES ? 2 : 1;
}

/** Notes that a try has begun, or is won. Once a day is won, playing it again changes nothing. */
export function noteTry(day: Day, attempt: number, won: boolean): void {
  const before = resultOn(day);
  if (before.stars > 0) return;
  const tries = Math.max(before.tries, attempt);
  const result = { tries, stars: won ? starsFor(tries) : 0 };
  if (writeStored(NAME, { ...stored(), [day]: result })) delete unsaved[day];
  else unsaved[day] = result;
}
