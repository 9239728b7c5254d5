import { digest } from "#shared/engine/chance.ts";

const NONCES_KEPT = 64;

/** The latest commands that carried a nonce, by their tag, with their `seq`. */
export type Nonces = Record<string, number>;

export function tagOf(key: string, nonce: string | undefined): string | null {
  // The prefix keeps a digest of digits from being ordered as an array index.
  return nonce ? `n${digest(`${key} ${nonce}`).slice(0, 16)}` : null;
}

export function withNonce(nonces: Nonces, tag: string | null, seq: number): Nonces {
  if (tag === null) return nonces;
  return Object.fromEntries([...Object.entries(nonces).slice(1 - NONCES_KEPT), [tag, seq]]);
}
