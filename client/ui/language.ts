import { rememberedChoice } from "#client/net/storage.ts";
import { type Bilingual, LANGUAGES, type Language, nearestOf } from "#shared/protocol/languages.ts";
import { typeset } from "./typography.ts";

/** The language of a tag such as `fr-CA`, if it is one of ours. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  return LANGUAGES.find((code) => code === tag?.slice(0, 2).toLowerCase());
}

const preferred = globalThis.navigator?.languages?.map(languageOf).find(Boolean) ?? "en";

/** Once a page is drawn, change it with `chooseLanguage`. */
export const language = rememberedChoice<Language>("language", [preferred, ...LANGUAGES]);

/** Words in the reader's language. Reading `value` in a component redraws it when that changes. */
export interface Translated<Words> {
  readonly value: Words;
}

/** A text of a public shape, as the reader gets it. */
export function spoken<Text>(text: Bilingual<Text>): Text {
  return text[nearestOf(language.value)];
}

/**
 * The French must have the shape of the English, so a missing translation fails the build. Its
 * plain strings are typeset here; write its templates with `fr`.
 */
export function translated<Words>(
  en: Words,
  french: NoInfer<Words>,
): Translated<Words> & Bilingual<Words> {
  const both = { en, fr: typeset(french) };
  return {
    ...both,
    get value(): Words {
      return spoken(both);
    },
  };
}
