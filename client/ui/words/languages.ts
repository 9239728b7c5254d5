import { area } from "../area.ts";
import type english from "./en/languages.ts";

export const languagesWords = area<typeof english>(
  (language) => import(`./${language}/languages.ts`),
);
