import { area } from "#client/ui/area.ts";
import type english from "./en/listing.ts";

export const listingWords = area<typeof english>((language) => import(`./${language}/listing.ts`));
