import { area } from "#client/ui/area.ts";
import type english from "./en/story.ts";

export const storyWords = area<typeof english>((language) => import(`./${language}/story.ts`));
