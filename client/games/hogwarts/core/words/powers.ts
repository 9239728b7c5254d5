import { area } from "#client/ui/area.ts";
import type english from "./en/powers.ts";

export const powersWords = area<typeof english>((language) => import(`./${language}/powers.ts`));
