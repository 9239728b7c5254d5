import { area } from "#client/ui/area.ts";
import type english from "./en/rules.ts";

export const rulesWords = area<typeof english>((language) => import(`./${language}/rules.ts`));
