import { area } from "#client/ui/area.ts";
import type english from "./en/board.ts";

export const boardWords = area<typeof english>((language) => import(`./${language}/board.ts`));
