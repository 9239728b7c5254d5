import { rememberedChoice } from "#client/net/storage.ts";
import type { Language } from "#shared/protocol/commands.ts";

function prefersFrench(): boolean {
  const tags = globalThis.navigator?.languages ?? [];
  return (
    tags
      .find((tag) => /^(fr|en)\b/i.test(tag))
      ?.toLowerCase()
      .startsWith("fr") ?? false
  );
}

export const language = rememberedChoice<Language>(
  "language",
  prefersFrench() ? ["fr", "en"] : ["en", "fr"],
);

/** Words in both languages. Reading `value` in a component redraws it when the language changes. */
export interface Translated<Words> {
  readonly value: Words;
  readonly en: Words;
  readonly fr: Words;
}

/** No-break spaces round double punctuation and guillemets, and curly apostrophes. */
function frenchTypography(text: string): string {
  return text
    .replace(/ ([:;!?%»])/g, "\u00a0$1")
    .replaceAll("« ", "«\u00a0")
    .replaceAll("'", "’");
}

/** A French template. Its own text is typeset; what is put into it, such as a name, is not. */
export function fr(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return parts.map((part, index) => frenchTypography(part) + (values[index] ?? "")).join("");
}

function typeset<Words>(words: Words): Words {
  if (typeof words === "string") return frenchTypography(words) as Words;
  if (Array.isArray(words)) return words.map(typeset) as Words;
  if (typeof words !== "object" || words === null) return words;
  const entries = Object.entries(words).map(([key, item]) => [key, typeset(item)]);
  return Object.fromEntries(entries) as Words;
}

/**
 * The French must have the shape of the English, so a missing translation fails the build. Its
 * plain strings are typeset here; write its templates with `fr`.
 */
export function translated<Words>(en: Words, french: NoInfer<Words>): Translated<Words> {
  const both = { en, fr: typeset(french) };
  return {
    ...both,
    get value(): Words {
      return both[language.value];
    },
  };
}

const PLURALS = { en: new Intl.PluralRules("en"), fr: new Intl.PluralRules("fr") };

/** "0 cards" but « 0 carte »: a count with its noun, by the current language's plural rule. */
export function count(number: number, one: string, many = `${one}s`): string {
  const isOne = PLURALS[language.value].select(number) === "one";
  return `${number}\u00a0${isOne ? one : many}`;
}

// `Intl` would do the next two, but its first use freezes a slow phone for a tenth of a second.

const LINKS = translated(
  { conjunction: "and", disjunction: "or" },
  { conjunction: "et", disjunction: "ou" },
);

/** "Ana, Bo and Cy". */
export function listOf(
  items: readonly string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${LINKS.value[type]} ${items.at(-1)}`;
}

/** A chance as a percentage, which says 0 or 100 only of what is certain. */
export function percent(chance: number): string {
  const rounded = chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance;
  return `${Math.round(100 * rounded)}${language.value === "fr" ? "\u00a0" : ""}%`;
}
