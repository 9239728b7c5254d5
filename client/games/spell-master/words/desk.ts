import { area } from "#client/ui/area.ts";
import type english from "./en/desk.ts";

export const deskWords = area<typeof english>((language) => import(`./${language}/desk.ts`));
