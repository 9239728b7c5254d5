/** Each language by its own name. A new one is a line here, and files in the `words` folders. */
export const LANGUAGE_NAMES = {
  fr: "Français",
  en: "English",
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** A text that is part of a public shape, such as a card's name, and so travels in both. */
export interface Bilingual<Text = string> {
  en: Text;
  fr: Text;
}

/** Which of the two a reader gets. */
export function nearestOf(language: Language): keyof Bilingual {
  return language === "fr" ? "fr" : "en";
}
