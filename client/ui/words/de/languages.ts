import type { Partly } from "../../area.ts";
import type english from "../en/languages.ts";

export default {
  byModel: "Von einem KI-Modell übersetzt",
  inSentence: (noun: string) => noun,
} satisfies Partly<typeof english>;
