import type { Partly } from "../../area.ts";
import type english from "../en/languages.ts";

export default {
  byModel: "Von einem KI-Modell übersetzt",
} satisfies Partly<typeof english>;
