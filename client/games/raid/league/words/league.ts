import { area } from "#client/ui/area.ts";
import type english from "./en/league.ts";

export const leagueWords = area<typeof english>((language) => import(`./${language}/league.ts`));
