import { looseRocks } from "../chests.ts";
import type { PublicState } from "../shapes.ts";

// The odds of the Thief's bag. Red and yellow rocks leave it, and the black one goes back.

export interface Bag {
  reds: number;
  yellows: number;
}

export function bagOf(tower: PublicState): Bag {
  const rocks = looseRocks(tower);
  const reds = rocks.filter((rock) => rock === "red").length;
  return { reds, yellows: rocks.length - reds - 1 };
}

/** The sum of a value over the bags that each red or yellow rock would leave. */
function afterEach({ reds, yellows }: Bag, value: (left: Bag) => number): number {
  const red = reds * value({ reds: reds - 1, yellows });
  return yellows === 0 ? red : red + yellows * value({ reds, yellows: yellows - 1 });
}

const DRAWS_LEFT = new Map<number, number>();

/** How many rocks it takes on average to find every red one, drawing one at a time. */
export function drawsLeft(bag: Bag): number {
  if (bag.reds === 0) return 0;
  const key = bag.reds * 10 + bag.yellows;
  const draws =
    DRAWS_LEFT.get(key) ?? 1 + (1 + afterEach(bag, drawsLeft)) / (bag.reds + bag.yellows);
  DRAWS_LEFT.set(key, draws);
  return draws;
}

/** The mean value of the bag that a handful of rocks leaves. The black one comes once at most. */
export function afterHandful(
  bag: Bag,
  rocks: number,
  value: (left: Bag) => number,
  black = true,
): number {
  if (rocks === 0 || bag.reds === 0) return value(bag);
  const coloured = afterEach(bag, (left) => afterHandful(left, rocks - 1, value, black));
  const wasted = black ? afterHandful(bag, rocks - 1, value, false) : 0;
  return (coloured + wasted) / (bag.reds + bag.yellows + Number(black));
}
