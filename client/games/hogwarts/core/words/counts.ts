import { area } from "#client/ui/area.ts";
import type english from "./en/counts.ts";

export const countsWords = area<typeof english>((language) => import(`./${language}/counts.ts`));
