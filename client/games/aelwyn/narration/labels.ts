import { language } from "#client/ui/language.ts";
import { boardWords } from "../words/board.ts";

/** What is written on the board and its buttons, and what its pieces are called aloud. */
export const labels = boardWords.of("labels");

export function tenths(value: number): string {
  return value.toLocaleString(language.value, { maximumFractionDigits: 1 });
}
