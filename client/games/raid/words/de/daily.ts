import type { Partly } from "#client/ui/area.ts";
import type english from "../en/daily.ts";

export default {
  name: "Raid mit festem Team",
  brief:
    "Acht Wesen sind für dich ausgewählt, und du spielst alle vier Paare. Kontere jedes Manöver und besiege den Boss vor dem vierten K.o.",
  goal: "Besiege den Boss mit diesem Team.",
} satisfies Partly<typeof english>;
