import { area } from "#client/ui/area.ts";
import type english from "./en/calls.ts";

export const callsWords = area<typeof english>((language) => import(`./${language}/calls.ts`));
