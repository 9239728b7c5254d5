import { area } from "#client/ui/area.ts";
import type english from "./en/cards.ts";

export const cardsWords = area<typeof english>((language) => import(`./${language}/cards.ts`));
