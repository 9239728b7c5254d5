import { area } from "#client/ui/area.ts";
import type english from "./en/effects.ts";

export const effectsWords = area<typeof english>((language) => import(`./${language}/effects.ts`));
