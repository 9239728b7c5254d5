import { area } from "#client/ui/area.ts";
import type english from "./en/places.ts";

export const placesWords = area<typeof english>((language) => import(`./${language}/places.ts`));
