import type { GameClient } from "#client/ui/game-client.ts";
import { raid } from "#shared/games/raid/index.ts";
import type { Raid } from "#shared/games/raid/shapes.ts";
import { Board, Panel } from "./board.tsx";
import { Options, presets } from "./options.tsx";
import { Rules } from "./rules.tsx";
import { during, pace, sound } from "./staging.ts";
import { advise } from "./words/advice.ts";
import { describe } from "./words/position.ts";
import { refusal } from "./words/refusals.ts";
import { ending, status } from "./words/status.ts";
import { tell } from "./words/story.ts";

export const client: GameClient<Raid> = {
  game: raid,
  Board,
  presets,
  Options,
  Rules,
  Panel,
  status,
  tell,
  refusal,
  ending,
  describe,
  advise,
  tutorial: async () => (await import("./tutorial.ts")).tutorial,
  pace,
  during,
  sound,
  hiddenHands: false,
};
