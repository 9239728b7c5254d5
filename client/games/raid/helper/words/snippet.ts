import { area } from "#client/ui/area.ts";
import type english from "./en/snippet.ts";

export const snippetWords = area<typeof english>((language) => import(`./${language}/snippet.ts`));
