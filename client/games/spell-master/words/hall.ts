import { area } from "#client/ui/area.ts";
import type english from "./en/hall.ts";

export const hallWords = area<typeof english>((language) => import(`./${language}/hall.ts`));
