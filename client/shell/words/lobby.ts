import { area } from "#client/ui/area.ts";
import type english from "./en/lobby.ts";

export const lobbyWords = area<typeof english>((language) => import(`./${language}/lobby.ts`));
