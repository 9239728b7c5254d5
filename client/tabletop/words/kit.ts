import { area } from "#client/ui/area.ts";
import type english from "./en/kit.ts";

export const kitWords = area<typeof english>((language) => import(`./${language}/kit.ts`));
