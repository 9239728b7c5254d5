// This imports no library, since it is also read before a page is first painted.
import { LANGUAGES, type Language } from "#shared/protocol/languages.ts";

/** The language of a tag such as `fr-CA`, if it is one of ours. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  return LANGUAGES.find((code) => code === tag?.slice(0, 2).toLowerCase());
}

/** The language of an address such as `/fr/` is kept under this name for its tab, since a game's address has none. */
export const TAB_LANGUAGE = "tablee.language";

function tabLanguage(): string | null {
  try {
    return sessionStorage.getItem(TAB_LANGUAGE);
  } catch {
    return null;
  }
}

/** The language that a page opens in: its address's, the player's choice, its tab's, or the browser's. */
export function firstLanguage(stored: unknown): Language {
  const named = [globalThis.location?.pathname.split("/")[1], stored, tabLanguage()];
  const browser = globalThis.navigator?.languages?.map(languageOf) ?? [];
  const isOurs = (code: unknown): code is Language => LANGUAGES.includes(code as Language);
  return [...named, ...browser].find(isOurs) ?? "en";
}
