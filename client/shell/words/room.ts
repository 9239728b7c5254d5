import { area } from "#client/ui/area.ts";
import type english from "./en/room.ts";

export const roomWords = area<typeof english>((language) => import(`./${language}/room.ts`));
