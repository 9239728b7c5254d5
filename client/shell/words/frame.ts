import { area } from "#client/ui/area.ts";
import type english from "./en/frame.ts";

export const frameWords = area<typeof english>((language) => import(`./${language}/frame.ts`));
