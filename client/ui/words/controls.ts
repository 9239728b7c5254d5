import { area } from "../area.ts";
import type english from "./en/controls.ts";

export const controlsWords = area<typeof english>(
  (language) => import(`./${language}/controls.ts`),
);
