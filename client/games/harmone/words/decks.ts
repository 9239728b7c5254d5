import { area } from "#client/ui/area.ts";
import type english from "./en/decks.ts";

export const decksWords = area<typeof english>((language) => import(`./${language}/decks.ts`));
