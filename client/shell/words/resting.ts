import { area } from "#client/ui/area.ts";
import type english from "./en/resting.ts";

export const restingWords = area<typeof english>((language) => import(`./${language}/resting.ts`));
