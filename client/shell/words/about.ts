import { area } from "#client/ui/area.ts";
import type english from "./en/about.ts";

export const aboutWords = area<typeof english>((language) => import(`./${language}/about.ts`));
