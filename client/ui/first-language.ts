// This imports no library, since it is also read before a page is first painted.
import { LANGUAGES, type Language } from "#shared/protocol/languages.ts";

/** The language of a tag such as `fr-CA`, if it is one of ours. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  return LANGUAGES.find((code) => code === tag?.slice(0, 2).toLowerCase());
}

/** The language that a page opens in: that of an address such as `/fr/`, the player's choice, or the browser's. */
export function firstLanguage(stored: unknown): Language {
  const named = [globalThis.location?.pathname.split("/")[1], stored];
  const browser = globalThis.navigator?.languages?.map(languageOf) ?? [];
  const isOurs = (code: unknown): code is Language => LANGUAGES.includes(code as Language);
  return [...named, ...browser].find(isOurs) ?? "en";
}
