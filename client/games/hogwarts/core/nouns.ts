import { nounsWords } from "./words/nouns.ts";

// The words that need none of the school's content, which Quidditch alone must not load.

export const NOUNS = nounsWords.of("nouns");

/** "+5" or "−5". */
export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
