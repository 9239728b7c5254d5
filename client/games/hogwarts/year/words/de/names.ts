import type { Partly } from "#client/ui/area.ts";
import type english from "../en/names.ts";

export default {
  names: { foe: "Der Gegner", home: "Das Heimteam", away: "Das Gastteam" },
} satisfies Partly<typeof english>;
