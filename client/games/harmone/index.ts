import type { GameClient } from "#client/ui/game-client.ts";
import { harmone } from "#shared/games/harmone/index.ts";
import type { Harmone } from "#shared/games/harmone/shapes.ts";
import { Board } from "./board.tsx";
import { Options } from "./options.tsx";
import { Rules } from "./rules.tsx";
import { during, pace, sound } from "./staging.ts";
import { advise } from "./words/advice.ts";
import { ending } from "./words/ending.ts";
import { describe } from "./words/position.ts";
import { refusals } from "./words/refusals.ts";
import { status } from "./words/status.ts";
import { tell } from "./words/story.ts";

export const client: GameClient<Harmone> = {
  game: harmone,
  Board,
  Options,
  Rules,
  status,
  tell,
  refusal: (reason) => refusals.value[reason],
  ending,
  describe,
  advise,
  tutorial: async () => (await import("./tutorial.ts")).tutorial,
  pace,
  during,
  sound,
  hiddenHands: true,
};
