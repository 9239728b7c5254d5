import { remembered } from "#client/net/storage.ts";
import { firstLanguage } from "./first-language.ts";

/** Once a page is drawn, change it with `chooseLanguage`, which fetches the words first. */
export const language = remembered("language", firstLanguage, false);

/** Words in the reader's language. Reading `value` in a component redraws it when that changes. */
export interface Translated<Words> {
  readonly value: Words;
}
