import { area } from "#client/ui/area.ts";
import type english from "./en/paper.ts";

export const paperWords = area<typeof english>((language) => import(`./${language}/paper.ts`));
