import { area } from "#client/ui/area.ts";
import type english from "./en/grammar.ts";

export const grammarWords = area<typeof english>((language) => import(`./${language}/grammar.ts`));
