import { area } from "#client/ui/area.ts";
import type english from "./en/admin.ts";

export const adminWords = area<typeof english>((language) => import(`./${language}/admin.ts`));
