import { area } from "#client/ui/area.ts";
import type english from "./en/revision.ts";

export const revisionWords = area<typeof english>(
  (language) => import(`./${language}/revision.ts`),
);
