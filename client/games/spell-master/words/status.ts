import { area } from "#client/ui/area.ts";
import type english from "./en/status.ts";

export const statusWords = area<typeof english>((language) => import(`./${language}/status.ts`));
