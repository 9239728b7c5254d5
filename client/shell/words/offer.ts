import { area } from "#client/ui/area.ts";
import type english from "./en/offer.ts";

export const offerWords = area<typeof english>((language) => import(`./${language}/offer.ts`));
