import { area } from "#client/ui/area.ts";
import type english from "./en/aliases.ts";

export const aliasWords = area<typeof english>((language) => import(`./${language}/aliases.ts`));
