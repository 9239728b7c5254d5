import { rememberedChoice } from "#client/net/storage.ts";
import { LANGUAGES, type Language } from "#shared/protocol/languages.ts";

/** The language of a tag such as `fr-CA`, if it is one of ours. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  return LANGUAGES.find((code) => code === tag?.slice(0, 2).toLowerCase());
}

const preferred = globalThis.navigator?.languages?.map(languageOf).find(Boolean) ?? "en";

/** Once a page is drawn, change it with `chooseLanguage`, which fetches the words first. */
export const language = rememberedChoice<Language>("language", [preferred, ...LANGUAGES], false);

/** Words in the reader's language. Reading `value` in a component redraws it when that changes. */
export interface Translated<Words> {
  readonly value: Words;
}
