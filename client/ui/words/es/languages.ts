import type { Partly } from "../../area.ts";
import type english from "../en/languages.ts";

export default {
  byModel: "Traducido por un modelo de IA",
  inSentence: (noun: string) => noun.toLowerCase(),
} satisfies Partly<typeof english>;
