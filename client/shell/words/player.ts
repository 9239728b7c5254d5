import { area } from "#client/ui/area.ts";
import type english from "./en/player.ts";

export const playerWords = area<typeof english>((language) => import(`./${language}/player.ts`));
