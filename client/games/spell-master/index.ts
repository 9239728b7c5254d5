import type { GameClient } from "#client/ui/game-client.ts";
import { spellMaster } from "#shared/games/spell-master/index.ts";
import type { SpellMaster } from "#shared/games/spell-master/shapes.ts";
import { Board } from "./board.tsx";
import { Panel } from "./hall/records.tsx";
import { Options, presets } from "./options.tsx";
import { Rules } from "./rules.tsx";
import { pace, sound } from "./staging.ts";
import { advise } from "./words/advice.ts";
import { ending } from "./words/ending.ts";
import { describe } from "./words/position.ts";
import { refusals } from "./words/refusals.ts";
import { status } from "./words/status.ts";
import { tell } from "./words/story.ts";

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
  describe,
  advise,
  tutorial: async () => (await import("./tutorial.ts")).tutorial,
  pace,
  sound,
  hiddenHands: true,
};
