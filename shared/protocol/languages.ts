/** Each language by its own name. A new one is a line here, and files: docs/translating.md. */
const LIST = {
  fr: { name: "Français" },
  en: { name: "English" },
  es: { name: "Español", byModel: true },
  de: { name: "Deutsch", byModel: true },
};

export type Language = keyof typeof LIST;

/** `byModel` marks a translation that a language model wrote. */
export const ABOUT_LANGUAGE: Record<Language, { name: string; byModel?: boolean }> = LIST;

export const LANGUAGES = Object.keys(LIST) as Language[];

/** A text that is part of a public shape, such as a card's name, and so travels in both. */
export interface Bilingual<Text = string> {
  en: Text;
  fr: Text;
}

/** The two that the site is written in. Any other is a translation, which may lack phrases. */
export function isOriginal(language: string): language is keyof Bilingual {
  return language === "en" || language === "fr";
}

/** Which of the two stands for a language where only they exist. */
export function nearestOf(language: Language): keyof Bilingual {
  return isOriginal(language) ? language : "en";
}
