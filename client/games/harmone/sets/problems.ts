import type { BaseIssue } from "valibot";
import { checkInWords, problemAt } from "#client/ui/problems.ts";
import type { Checked } from "#shared/engine/check.ts";
import { type CardSet, flaws, setShape } from "#shared/games/harmone/card-set.ts";
import { decksWords } from "../words/decks.ts";

const flawWords = decksWords.of("flaw");
const words = decksWords.of("problems");

/** The causes that only a card set's own shape can explain. */
function finer({ type, path }: BaseIssue<unknown>): string | undefined {
  if (type === "union") return words.value.wording;
  if (type !== "regex") return undefined;
  const last = path?.at(-1);
  return last?.key === "colour" && last.origin === "value" ? words.value.colour : words.value.id;
}

/** The table's own check of a card set, with its first problem told in the player's language. */
export function checkSet(input: unknown): Checked<CardSet> {
  const shaped = checkInWords(setShape, input, finer);
  if ("problem" in shaped) return shaped;
  const [flaw] = flaws(shaped.value);
  if (!flaw) return shaped;
  return problemAt(flaw.path.join("."), flawWords.value[flaw.rule](flaw.detail));
}
