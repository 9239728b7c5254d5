import { area } from "#client/ui/area.ts";
import type english from "./en/print.ts";

export const printWords = area<typeof english>((language) => import(`./${language}/print.ts`));
