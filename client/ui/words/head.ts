import { area } from "../area.ts";
import type english from "./en/head.ts";

export const headWords = area<typeof english>((language) => import(`./${language}/head.ts`));
