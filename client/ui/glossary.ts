import { type Bilingual, isOriginal } from "#shared/protocol/languages.ts";
import { area, type Load, unlessAbsent } from "./area.ts";
import { language } from "./language.ts";

/** A game's content in one more language: each name or text, under its English. */
export type Glossary = Record<string, string>;

/** Gives a text of a public shape as the reader gets it. */
export type Speaker = (text: Bilingual) => string;

/**
 * Content carries its own English and French, so only other readers fetch a glossary. What theirs
 * lacks, such as a name that a player made up, is left to `otherwise`.
 */
export function glossary(load: Load, otherwise: Speaker = ({ en }) => en): Speaker {
  const words = area<Glossary>(async (code) => {
    const own = isOriginal(code) ? {} : await load(code).catch(unlessAbsent);
    return { default: own.default ?? {}, isWhole: true };
  });
  return (text) => {
    const code = language.value;
    if (isOriginal(code)) return text[code];
    return (Object.hasOwn(words.value, text.en) && words.value[text.en]) || otherwise(text);
  };
}

function englishIn(content: unknown): string[] {
  if (typeof content !== "object" || content === null) return [];
  if ("en" in content && typeof content.en === "string") return [content.en];
  return Object.values(content).flatMap(englishIn);
}

/** What there is to translate in some content, less what another glossary already holds. */
export function textsOf(content: unknown, elsewhere: Glossary = {}): Glossary {
  const texts = englishIn(content).filter((text) => !Object.hasOwn(elsewhere, text));
  return Object.fromEntries(texts.map((text) => [text, text]));
}
