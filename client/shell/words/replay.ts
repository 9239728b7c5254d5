import { area } from "#client/ui/area.ts";
import type english from "./en/replay.ts";

export const replayWords = area<typeof english>((language) => import(`./${language}/replay.ts`));
