/** The languages of the cards that a raid takes, each by its own name. */
export const CARD_LANGUAGE_NAMES = {
  en: "English",
  fr: "Français",
  es: "Español",
  de: "Deutsch",
  it: "Italiano",
  pt: "Português",
};

export type CardLanguage = keyof typeof CARD_LANGUAGE_NAMES;

export const CARD_LANGUAGES = Object.keys(CARD_LANGUAGE_NAMES) as CardLanguage[];
