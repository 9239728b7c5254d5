import { area } from "#client/ui/area.ts";
import type english from "./en/review.ts";

export const reviewWords = area<typeof english>((language) => import(`./${language}/review.ts`));
