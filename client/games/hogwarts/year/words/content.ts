import { glossary } from "#client/ui/glossary.ts";
import { spoken as inCore } from "../../core/words/content.ts";

export const spoken = glossary((language) => import(`./${language}/content.ts`), inCore);
