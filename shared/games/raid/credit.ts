import { at } from "#shared/engine/list.ts";
import type { Fight } from "./shapes.ts";

/**
 * What each of the four pairs has done to the Boss. The last blow counts for the HP that it took.
 * Thorns, and corrections of the Boss's own figures, are nobody's.
 */
export function damageByPair({ dealt }: Pick<Fight, "dealt">): number[] {
  return [...dealt];
}

/** Shares damage evenly between pairs, in tens where it is made of tens. The first get what is over. */
export function credit({ dealt }: Fight, pairs: readonly number[], amount: number): void {
  const unit = amount % 10 === 0 ? 10 : 1;
  for (const [index, pair] of pairs.entries()) {
    dealt[pair] = at(dealt, pair) + unit * Math.ceil((amount / unit - index) / pairs.length);
  }
}
