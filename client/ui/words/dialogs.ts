import { area } from "../area.ts";
import type english from "./en/dialogs.ts";

export const dialogsWords = area<typeof english>((language) => import(`./${language}/dialogs.ts`));
