import { area } from "#client/ui/area.ts";
import type english from "./en/tutorial.ts";

export const tutorialWords = area<typeof english>(
  (language) => import(`./${language}/tutorial.ts`),
);
