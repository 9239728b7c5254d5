import { area } from "#client/ui/area.ts";
import type english from "./en/home.ts";

export const homeWords = area<typeof english>((language) => import(`./${language}/home.ts`));
