import { area } from "#client/ui/area.ts";
import type english from "./en/options.ts";

export const optionsWords = area<typeof english>((language) => import(`./${language}/options.ts`));
