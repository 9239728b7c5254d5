import { area } from "#client/ui/area.ts";
import type english from "./en/ploys.ts";

export const ploysWords = area<typeof english>((language) => import(`./${language}/ploys.ts`));
