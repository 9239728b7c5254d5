import { languagesWords } from "./words/languages.ts";

/** A label, such as "Spell", as it is written inside a sentence. Not every language lowers it. */
export const inSentence = (noun: string): string => languagesWords.value.inSentence(noun);
