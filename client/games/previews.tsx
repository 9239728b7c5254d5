import { renderToString } from "preact-render-to-string";
import { chooseLanguage } from "#client/ui/area.ts";
import { headWords } from "#client/ui/words/head.ts";
import { LANGUAGES } from "#shared/protocol/languages.ts";
import { LISTINGS } from "./registry.ts";

interface Preview {
  id: string;
  /** By language. */
  words: Record<string, { title: string; tagline: string; invitations: object }>;
  svg: string;
}

async function draw(): Promise<Preview[]> {
  const made: Preview[] = [];
  for (const { id, title, tagline, Cover } of LISTINGS) {
    const words: Preview["words"] = {};
    for (const code of LANGUAGES) {
      await chooseLanguage(code);
      const { invitations } = headWords.value;
      words[code] = { title: title.value, tagline: tagline.value, invitations };
    }
    made.push({ id, words, svg: renderToString(<Cover />) });
  }
  return made;
}

/** What the build makes link previews from. No page loads this. */
export const previews = await draw();
