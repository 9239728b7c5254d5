import { area } from "#client/ui/area.ts";
import type english from "./en/names.ts";

export const namesWords = area<typeof english>((language) => import(`./${language}/names.ts`));
