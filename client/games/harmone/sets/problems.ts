import * as v from "valibot";
import type { Checked } from "#shared/engine/check.ts";
import { type CardSet, flaws, setShape } from "#shared/games/harmone/card-set.ts";
import { decksWords } from "../words/decks.ts";

const flawWords = decksWords.of("flaw");
const words = decksWords.of("problems");

/** A whole text may stand where a number should. */
const LONGEST_QUOTE = 60;

function causeOf({ type, expected, received, path }: v.BaseIssue<unknown>): string {
  const text = words.value;
  if (expected === "never") return text.unknown;
  if (received === "undefined") return text.missing;
  if (type === "union") return text.wording;
  const last = path?.at(-1);
  if (type === "regex") {
    return last?.key === "colour" && last.origin === "value" ? text.colour : text.id;
  }
  const kinds = new Map(Object.entries(text.kinds));
  const wanted =
    kinds.get(expected ?? type) ?? (expected ?? type).replace(">=", "≥ ").replace("<=", "≤ ");
  const found = kinds.get(received) ?? received.slice(0, LONGEST_QUOTE);
  return /_(length|entries)$/.test(type) ? text.size(wanted, found) : text.value(wanted, found);
}

/** The table's own check of a card set, with its first problem told in the player's language. */
export function checkSet(input: unknown): Checked<CardSet> {
  const { at } = words.value;
  const shaped = v.safeParse(setShape, input, { abortEarly: true });
  if (!shaped.success) {
    const [issue] = shaped.issues;
    const path = v.getDotPath(issue);
    return { problem: path ? at(path, causeOf(issue)) : causeOf(issue) };
  }
  const [flaw] = flaws(shaped.output);
  if (!flaw) return { value: shaped.output };
  return { problem: at(flaw.path.join("."), flawWords.value[flaw.rule](flaw.detail)) };
}
