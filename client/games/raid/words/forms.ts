import { area } from "#client/ui/area.ts";
import type english from "./en/forms.ts";

export const formsWords = area<typeof english>((language) => import(`./${language}/forms.ts`));
