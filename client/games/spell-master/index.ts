import type { GameClient } from "#client/tabletop/game-client.ts";
import { withWords } from "#client/ui/area.ts";
import { spellMaster } from "#shared/games/spell-master/index.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";
import { Board } from "./board.tsx";
import { Panel } from "./hall/records.tsx";
import { advise } from "./narration/advice.ts";
import { ending } from "./narration/ending.ts";
import { describe } from "./narration/position.ts";
import { status } from "./narration/status.ts";
import { tell } from "./narration/story.ts";
import { Options, presets } from "./options.tsx";
import { Rules } from "./rules.tsx";
import { awaitsTap, beats } from "./staging.ts";
import { statusWords } from "./words/status.ts";

const refusals = statusWords.of("refusals");

export const client: GameClient<SpellMaster> = {
  game: spellMaster,
  Board,
  presets,
  Options,
  Rules,
  Panel,
  status,
  tell,
  refusal: (reason) => refusals.value[reason],
  ending,
  review: async () => (await withWords(import("./review.tsx"))).review,
  describe,
  advise,
  isForBeginner: ({ view, you }) => you !== null && view.wizards[you]?.level === "preschool",
  tutorial: async () => (await import("./tutorial.ts")).tutorial,
  daily: async () => (await import("./daily.ts")).daily,
  beats,
  awaitsTap,
  hiddenHands: true,
};
