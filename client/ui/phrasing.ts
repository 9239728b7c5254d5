import { language } from "./language.ts";
import { controlsWords } from "./words/controls.ts";

const plurals = new Map<string, Intl.PluralRules>();

/** "0 cards" but « 0 carte »: a count with its noun, by the current language's plural rule. */
export function count(number: number, one: string, many = `${one}s`): string {
  const rules = plurals.get(language.value) ?? new Intl.PluralRules(language.value);
  plurals.set(language.value, rules);
  return `${number}\u00a0${rules.select(number) === "one" ? one : many}`;
}

// `Intl` would do the next three, but its first use freezes a slow phone for a tenth of a second.

const words = controlsWords.of("phrasing");

/** "Ana, Bo and Cy". */
export function listOf(
  items: readonly string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  if (items.length < 2) return items.join("");
  const [link, last = ""] = [words.value[type], items.at(-1)];
  return `${items.slice(0, -1).join(", ")} ${typeof link === "string" ? link : link(last)} ${last}`;
}

/** A chance as a percentage, which says 0 or 100 only of what is certain. */
export function percent(chance: number): string {
  const rounded = chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance;
  return words.value.percent(Math.round(100 * rounded));
}

/** A small number, to one decimal at most. */
export function tenths(value: number): string {
  return String(Math.round(10 * value) / 10).replace(".", words.value.decimalMark);
}

/** To spread in a list of sentences. */
export const when = (holds: boolean, sentence: string): string[] => (holds ? [sentence] : []);
