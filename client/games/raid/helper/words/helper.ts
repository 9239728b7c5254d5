import { area } from "#client/ui/area.ts";
import type english from "./en/helper.ts";

export const helperWords = area<typeof english>((language) => import(`./${language}/helper.ts`));
