import { area } from "#client/ui/area.ts";
import type english from "./en/table.ts";

export const tableWords = area<typeof english>((language) => import(`./${language}/table.ts`));
