/** A chance that is worked out from play-outs. It pauses after each, so that a page can draw between them. */
export type Estimate = Generator<void, number>;

export function finished(estimate: Estimate): number {
  for (;;) {
    const { done, value } = estimate.next();
    if (done) return value;
  }
}
