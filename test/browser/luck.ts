import { test } from "@playwright/test";
import { digest } from "#shared/engine/chance.ts";

const drawn = new WeakMap();

/**
 * The running test's next seed. A test meets the same deals and dice at each run, so a failure can
 * be seen again; `--repeat-each` gives each repeat others.
 */
export function nextSeed() {
  const running = test.info();
  drawn.set(running, (drawn.get(running) ?? 0) + 1);
  return digest(JSON.stringify([running.titlePath, running.repeatEachIndex, drawn.get(running)]));
}

export const nextTabSeed = () => Number.parseInt(nextSeed().slice(0, 8), 16);

/** Runs in a page, before its own scripts. Each load goes on to new ids and keys, as a real one does. */
export function seedCrypto(seed) {
  if (window !== top || origin === "null") return;
  const kept = sessionStorage;
  let state = Number(kept.luck ?? seed);
  crypto.getRandomValues = (array) => {
    for (const index of array.keys()) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      array[index] = state >>> (32 - 8 * array.BYTES_PER_ELEMENT);
    }
    kept.luck = state;
    return array;
  };
}

/** Seeds the games that start in this tab. */
export const seedTab = (page) => page.addInitScript(seedCrypto, nextTabSeed());
