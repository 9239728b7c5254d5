import { area } from "#client/ui/area.ts";
import type english from "./en/nouns.ts";

export const nounsWords = area<typeof english>((language) => import(`./${language}/nouns.ts`));
