import { cardsWords } from "./words/cards.ts";

export const words = cardsWords.of("cards");

export type Trouble = keyof typeof words.value.troubles;
