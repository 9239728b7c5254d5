import { area } from "#client/ui/area.ts";
import type english from "./en/campaign.ts";

export const words = area<typeof english>((language) => import(`./${language}/campaign.ts`));
