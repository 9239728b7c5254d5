import { area } from "#client/ui/area.ts";
import type english from "./en/faces.ts";

export const facesWords = area<typeof english>((language) => import(`./${language}/faces.ts`));
