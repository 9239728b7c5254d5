import { area } from "#client/ui/area.ts";
import type english from "./en/daily.ts";

export const dailyWords = area<typeof english>((language) => import(`./${language}/daily.ts`));
