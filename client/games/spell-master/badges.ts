import { readStored } from "#client/net/storage.ts";
import type { Badge } from "#client/tabletop/badge.ts";
import quill from "~icons/game-icons/quill-ink";
import { readNotebook } from "./revision/schedule.ts";
import { badgesWords } from "./words/badges.ts";

export const badges: Badge[] = [
  {
    id: "spell-master.revision",
    game: "spell-master",
    shape: quill,
    words: badgesWords.of("revision"),
    isEarned: () =>
      ["notebook", "tracing-notebook"].some(
        (name) => readNotebook(readStored(`spell-master.${name}`)).asked >= 10,
      ),
  },
];
