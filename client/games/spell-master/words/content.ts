import { glossary } from "#client/ui/glossary.ts";

export const spoken = glossary((language) => import(`./${language}/content.ts`));
