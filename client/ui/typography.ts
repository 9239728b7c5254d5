/**
 * French spacing and apostrophes: no-break spaces round double punctuation and guillemets, and
 * between a figure and its unit. A template's piece may begin with the unit of the value before it.
 */
export function frenchTypography(text: string): string {
  return text
    .replace(/ ([:;!?%»])/g, "\u00a0$1")
    .replace(/(^|\d) (PV|Kio|min|s)(?![\p{L}'’])/gu, "$1\u00a0$2")
    .replaceAll("« ", "«\u00a0")
    .replaceAll("'", "’");
}

/** A French template. Its own text is typeset; what is put into it, such as a name, is not. */
export function fr(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return parts.map((part, index) => frenchTypography(part) + (values[index] ?? "")).join("");
}

/** How a language sets its spaces and signs. Each has one, in `words/<language>/typography.ts`. */
export type Typography = (text: string) => string;

/** Sets every plain string of a module of words. */
export function typeset<Words>(words: Words, rule: Typography): Words {
  if (typeof words === "string") return rule(words) as Words;
  if (Array.isArray(words)) return words.map((item) => typeset(item, rule)) as Words;
  if (typeof words !== "object" || words === null) return words;
  const entries = Object.entries(words).map(([key, item]) => [key, typeset(item, rule)]);
  return Object.fromEntries(entries) as Words;
}
