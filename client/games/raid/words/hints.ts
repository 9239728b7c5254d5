import { area } from "#client/ui/area.ts";
import type english from "./en/hints.ts";

export const hintsWords = area<typeof english>((language) => import(`./${language}/hints.ts`));
