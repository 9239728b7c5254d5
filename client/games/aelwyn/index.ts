import type { GameClient } from "#client/ui/game-client.ts";
import { aelwyn } from "#shared/games/aelwyn/index.ts";
import type { Aelwyn } from "#shared/games/aelwyn/shapes.ts";
import { Board } from "./board.tsx";
import { Options } from "./options.tsx";
import { Panel } from "./party/panel.tsx";
import { Rules } from "./rules.tsx";
import { during, pace, sound } from "./staging.ts";
import { advise } from "./words/advice.ts";
import { presets } from "./words/options.ts";
import { describe } from "./words/position.ts";
import { refusal } from "./words/refusals.ts";
import { ending, status } from "./words/status.ts";
import { tell } from "./words/story.ts";

export const client: GameClient<Aelwyn> = {
  game: aelwyn,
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
  hiddenHands: ({ exposed, heroes }) => !exposed && heroes.some(({ plaque }) => plaque),
};
