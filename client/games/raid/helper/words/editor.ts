import { area } from "#client/ui/area.ts";
import type english from "./en/editor.ts";

export const editorWords = area<typeof english>((language) => import(`./${language}/editor.ts`));
