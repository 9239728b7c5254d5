import { area } from "#client/ui/area.ts";
import type english from "./en/badges.ts";

export const badgesWords = area<typeof english>((language) => import(`./${language}/badges.ts`));
